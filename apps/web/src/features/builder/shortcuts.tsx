import { useEffect, useEffectEvent } from 'react'
import { redoEdit, undoEdit } from '../../document/document-store.ts'
import { openCommandPalette } from './command-palette.tsx'
import { useEditActions } from './use-edit-actions.ts'

const within = ({ target }: Event, selector: string) => target instanceof Element && target.closest(selector) !== null

const inOverlay = (event: Event) => within(event, '[role=dialog], [role=menu]')
const inText = (event: Event) => within(event, 'input, textarea, select, [contenteditable=true]')

/** Keys that act on cards work from the canvas and the tree only: Backspace in a panel must not delete an agent. */
const onCards = (event: Event) =>
  !inText(event) && (event.target === document.body || within(event, '[data-card-keys]'))

/** The Inspector's fields are the document, so they share its undo. Any other text box keeps the browser's. */
const undoesDocument = (event: Event) =>
  !inText(event) || (within(event, '[data-inspector]') && !within(event, '[data-uncommitted]'))

/** The builder's keys, and the system clipboard. */
export function Shortcuts() {
  const actions = useEditActions()

  function actionFor(event: KeyboardEvent): (() => void) | undefined {
    const key = event.key.toLowerCase()
    if (!event.ctrlKey && !event.metaKey) {
      return (key === 'delete' || key === 'backspace') && onCards(event) ? actions.remove : undefined
    }
    if (event.altKey) return undefined
    if (key === 'k') return openCommandPalette
    if (key === 'z' && undoesDocument(event)) return event.shiftKey ? redoEdit : undoEdit
    if (key === 'y' && undoesDocument(event)) return redoEdit
    if (key === 'd' && onCards(event)) return actions.duplicate
    if (key === 'a' && onCards(event)) return actions.selectAll
    return undefined
  }

  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    // Autofill sends key events that have no key.
    if (!event.key || event.defaultPrevented || event.isComposing || inOverlay(event)) return
    const action = actionFor(event)
    if (!action) return
    event.preventDefault()
    action()
  })

  // A clipboard event goes to where the caret last was, which need not be where the focus is.
  const isForCards = () => {
    const focused = document.activeElement
    return focused === document.body || (focused?.closest('[data-card-keys]') && !focused.matches('input'))
  }

  const onCopy = useEffectEvent((event: ClipboardEvent) => {
    const text = isForCards() && !getSelection()?.toString() && actions.copy()
    if (!text) return
    event.preventDefault()
    event.clipboardData?.setData('text/plain', text)
    if (event.type === 'cut') actions.remove()
  })

  const onPaste = useEffectEvent((event: ClipboardEvent) => {
    if (!isForCards()) return
    event.preventDefault()
    void actions.paste(event.clipboardData?.getData('text/plain') ?? '')
  })

  useEffect(() => {
    const listening = new AbortController()
    const { signal } = listening
    document.addEventListener('keydown', onKeyDown, { signal })
    document.addEventListener('copy', onCopy, { signal })
    document.addEventListener('cut', onCopy, { signal })
    document.addEventListener('paste', onPaste, { signal })
    return () => listening.abort()
  }, [])

  return null
}
