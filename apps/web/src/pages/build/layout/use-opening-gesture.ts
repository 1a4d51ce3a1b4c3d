import { type PointerEvent, useEffect, useState } from 'react'

const DOUBLE_CLICK_MS = 500
const DOUBLE_CLICK_PX = 8

type Gesture = { phase: 'pressed' } | { phase: 'released'; x: number; y: number }

/**
 * Follows a press on the canvas that may open the form, until it can no longer be a drag or half of a double click.
 * Either would miss its card if the canvas made room for the form meanwhile.
 */
export function useOpeningGesture(isFormOpen: boolean) {
  const [gesture, setGesture] = useState<Gesture>()

  useEffect(() => {
    if (!gesture) return
    const listening = new AbortController()
    const options = { capture: true, signal: listening.signal }
    const end = () => setGesture(undefined)
    let timer: number | undefined
    addEventListener('pointerup', ({ x, y }) => setGesture({ phase: 'released', x, y }), options)
    addEventListener('pointercancel', end, options)
    if (gesture.phase === 'pressed') {
      // A context menu swallows the release.
      addEventListener('pointermove', ({ buttons }) => buttons === 0 && end(), options)
    } else {
      const isAway = ({ x, y }: MouseEvent) => Math.hypot(x - gesture.x, y - gesture.y) > DOUBLE_CLICK_PX
      timer = window.setTimeout(end, DOUBLE_CLICK_MS)
      addEventListener('pointermove', (event) => isAway(event) && end(), options)
      addEventListener('pointerdown', () => clearTimeout(timer), options)
      addEventListener('click', ({ detail }) => detail > 1 && end(), options)
    }
    return () => {
      listening.abort()
      clearTimeout(timer)
    }
  }, [gesture])

  return {
    phase: gesture?.phase,
    onPointerDownCapture({ button }: PointerEvent): void {
      if (button === 0 && !isFormOpen) setGesture({ phase: 'pressed' })
    },
  }
}
