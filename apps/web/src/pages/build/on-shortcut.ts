export const within = ({ target }: Event, selector: string): boolean =>
  target instanceof Element && target.closest(selector) !== null

export const TEXT_BOXES = 'input, textarea, select, [contenteditable=true]'

export const inText = (event: Event): boolean => within(event, TEXT_BOXES)

/** Does what `actionFor` gives for a key that nothing else has taken. The key comes in lower case, as `mod+k` with Ctrl or ⌘. */
export function onShortcut(event: KeyboardEvent, actionFor: (key: string) => (() => void) | undefined): void {
  // Autofill sends key events that have no key.
  if (!event.key || event.defaultPrevented || event.isComposing || within(event, '[role=dialog], [role=menu]')) return
  const hasMod = event.ctrlKey || event.metaKey
  if (hasMod && event.altKey) return
  const action = actionFor(`${hasMod ? 'mod+' : ''}${event.key.toLowerCase()}`)
  if (!action) return
  event.preventDefault()
  action()
}
