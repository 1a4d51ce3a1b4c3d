import { useEffect, useEffectEvent } from 'react'
import { useEditActions } from '../../panels/canvas/use-edit-actions.ts'
import { inText, onShortcut, within } from './on-shortcut.ts'

/** Keys that act on cards work from the canvas and the tree only: Backspace in a panel must not delete an agent. */
const onCards = (event: Event) =>
  !inText(event) && (event.target === document.body || within(event, '[data-card-keys]'))

/** The keys that act on cards, and the system clipboard. */
export function CardShortcuts() {
  const actions = useEditActions()
  const keys = new Map([
    ['delete', actions.remove],
    ['backspace', actions.remove],
    ['mod+d', actions.duplicate],
    ['mod+a', actions.selectAll],
  ])
  const onKeyDown = useEffectEvent(
    (event: KeyboardEvent) => onCards(event) && onShortcut(event, (key) => keys.get(key)),
  )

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
    if (event.type === 'cut') actions.removeCopied()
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
