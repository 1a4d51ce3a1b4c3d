import { useEffect } from 'react'
import { onDemand, useIsInUse } from '../../app/on-demand.ts'
import { redoEdit, undoEdit } from '../../document/document-store.ts'
import { inText, onShortcut, within } from './on-shortcut.ts'
import { openCommandPalette } from './palette-store.ts'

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
