import { useRef } from 'react'

/** A merge key for a value that many controls edit: each click, and each move to another control, starts an undo step. */
export function useGestureKey(path: string) {
  const count = useRef(0)
  const next = () => void count.current++
  return { key: () => `${path}#${count.current}`, listeners: { onFocusCapture: next, onClickCapture: next } }
}
