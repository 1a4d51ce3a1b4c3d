import { create } from 'zustand'

const useFocusStore = create<{ field?: string }>(() => ({}))

/** The path of the field that is to take the focus. It lasts until the user's next key or click. */
export const useFocusRequest = (): string | undefined => useFocusStore((state) => state.field)

export function requestFocus(field: string): void {
  useFocusStore.setState({ field })
  const done = new AbortController()
  const clear = () => {
    done.abort()
    useFocusStore.setState({ field: undefined })
  }
  for (const type of ['pointerdown', 'keydown']) addEventListener(type, clear, { capture: true, signal: done.signal })
}
