import { useEffect } from 'react'
import { onDemand, useIsInUse } from '../../base/browser/on-demand.ts'
import { redoEdit, undoEdit } from '../../editor/document/document-store.ts'
import { openCommandPalette } from '../../editor/view/palette-store.ts'
import { inText, onShortcut, within } from './on-shortcut.ts'

const CommandPalette = onDemand(() => import('./command-palette.tsx'), 'CommandPalette')
const CardShortcuts = onDemand(() => import('./card-shortcuts.ts'), 'CardShortcuts')

/** The Inspector's fields are the document, so they share its undo. Any other text box keeps the browser's. */
const undoesDocument = (event: Event) =>
  !inText(event) || (within(event, '[data-inspector]') && !within(event, '[data-uncommitted]'))

const onKeyDown = (event: KeyboardEvent) =>
  onShortcut(event, (key) => {
    if (key === 'mod+k') return openCommandPalette
    if (!undoesDocument(event)) return undefined
    if (key === 'mod+z') return event.shiftKey ? redoEdit : undoEdit
    return key === 'mod+y' ? redoEdit : undefined
  })

/** The builder's keys, and the command palette. */
export function Shortcuts() {
  useEffect(() => {
    document.addEventListener('keydown', onKeyDown)
    return () => document.removeEventListener('keydown', onKeyDown)
  }, [])
  return (
    useIsInUse() && (
      <>
        <CardShortcuts />
        <CommandPalette />
      </>
    )
  )
}
