import { useEffect, useEffectEvent } from 'react'

/**
 * Reports a double click on the canvas, with the element of its first click. That one can open the form over the card,
 * or move the card aside for it, so the second must count wherever it lands, and must do nothing else there.
 */
export function useDoubleClick(onDoubleClick: (target: Element, event: MouseEvent) => void): void {
  const report = useEffectEvent(onDoubleClick)
  useEffect(() => {
    let first: Element | undefined
    function onMouse(event: MouseEvent): void {
      const { type, detail, target } = event
      if (type === 'mousedown' && detail !== 2) {
        const isOurs = detail === 1 && target instanceof Element && target.closest('.react-flow__pane')
        first = isOurs && !target.closest('input, textarea') ? target : undefined
      }
      if (!first || detail !== 2 || event.button !== 0) return
      event.preventDefault()
      event.stopPropagation()
      if (type === 'dblclick') report(first, event)
    }
    const listening = new AbortController()
    for (const type of ['mousedown', 'click', 'dblclick'] as const)
      addEventListener(type, onMouse, { capture: true, signal: listening.signal })
    return () => listening.abort()
  }, [])
}
