import type { MouseEvent } from 'react'

/** After a click, another card or button takes the place of this one. The rest of a double click must not decide it. */
export function ignoreRepeatedClick(event: MouseEvent): void {
  if (event.detail < 2 || !(event.target instanceof Element && event.target.closest('button'))) return
  event.preventDefault()
  event.stopPropagation()
}
