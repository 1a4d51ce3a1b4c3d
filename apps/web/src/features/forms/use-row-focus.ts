import { useRef } from 'react'
import { flushSync } from 'react-dom'

/** Keeps the keyboard's place in a list of `data-row` elements that ends with an AddRowButton. */
export function useRowFocus() {
  const ref = useRef<HTMLDivElement>(null)
  const last = (selector: string) => [...(ref.current?.querySelectorAll<HTMLElement>(selector) ?? [])].at(-1)

  return {
    ref,
    add(change: () => void): void {
      flushSync(change)
      const input = last('[data-row]')?.querySelector('input')
      input?.focus()
      input?.select()
    },
    remove(change: () => void): void {
      flushSync(change)
      last('[data-add-row]')?.focus()
    },
  }
}
