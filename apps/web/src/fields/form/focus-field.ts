const CONTROLS = 'input, textarea, select, [contenteditable=true]'

/** Focuses `element` if it is a control, else the first control in it, else its first button. */
export function focusControl(element: Element | null | undefined, block: ScrollLogicalPosition = 'center'): void {
  const control = element?.matches(CONTROLS)
    ? element
    : (element?.querySelector(CONTROLS) ?? element?.querySelector('button:enabled'))
  if (!(control instanceof HTMLElement)) return
  control.focus({ preventScroll: true })
  control.scrollIntoView({ block })
}

/** Focuses the first control that shows an error, and says whether there is one. */
export function focusInvalid(root: Element | null): boolean {
  const invalid = root?.querySelector('[aria-invalid=true], [data-invalid]')
  focusControl(invalid)
  return Boolean(invalid)
}

/** The field whose `data-field` is `path`, or else the nearest one above it in the document. */
export function fieldAt(root: Element | null, path: string): Element | undefined {
  const keys = path.split('.')
  for (let length = keys.length; length > 0; length--) {
    const field = root?.querySelector(`[data-field="${CSS.escape(keys.slice(0, length).join('.'))}"]`)
    if (field) return field
  }
  return undefined
}

export function focusField(root: Element | null, path: string): void {
  const field = fieldAt(root, path)
  if (field && !focusInvalid(field)) focusControl(field)
}
