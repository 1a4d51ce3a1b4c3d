import type { KeyboardEvent } from 'react'

/** A key handler that runs `action` on Enter instead of submitting the form. Enter that confirms an IME candidate is left alone. */
export const onEnter = (action: () => void) => (event: KeyboardEvent) => {
  // Safari ends the composition before this event, and marks it only by its key code.
  if (event.key !== 'Enter' || event.nativeEvent.isComposing || event.keyCode === 229) return
  event.preventDefault()
  action()
}

/** The key that shortcuts are held with on this platform. */
export const MOD_KEY = /Mac|iPhone|iPad/.test(navigator.userAgent) ? '⌘' : 'Ctrl'
