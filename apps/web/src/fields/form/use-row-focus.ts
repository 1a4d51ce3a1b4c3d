import { useRef } from 'react'
import { flushSync } from 'react-dom'
import { focusControl } from './focus-field.ts'

/** Keeps the keyboard's place in a list of `data-row` elements that ends with an AddRowButton. */
export function useRowFocus() {
  const ref = useRef<HTMLDivElement>(null)
  const last = (selector: string) => [...(ref.current?.querySelectorAll<HTMLElement>(selector) ?? [])].at(-1)

  return {
    ref,
    add(change: () => void): void {
      flushSync(change)
      last('[data-add-row]')?.scrollIntoView({ block: 'nearest' })
      const row = last('[data-row]')
      const input = row?.querySelector('input')
      focusControl(input ?? row, 'nearest')
      input?.select()
    },
    remove(change: () => void): void {
      flushSync(change)
      last('[data-add-row]')?.focus()
    },
  }
}
