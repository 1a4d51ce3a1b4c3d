import { getViewportForBounds, useReactFlow, useReactFlowStoreApi } from '@xyflow/react'
import { useMemo } from 'react'
import { cardRect, getCards } from './canvas-store.ts'
import { boundsOf, type Rect } from './graph/graph.ts'

export const MIN_ZOOM = 0.02
/** Below this, text cannot be read: cards show only their names, and edges no labels. */
export const DETAIL_ZOOM = 0.35
const OPENING_WIDTH = 1200
/** Keeps cards clear of the bars that float over the canvas. */
const PADDING = { x: '20px', top: '56px', bottom: '60px' } as const

const duration = () => (matchMedia('(prefers-reduced-motion: reduce)').matches ? 0 : 200)

const contains = (outer: Rect, inner: Rect) =>
  inner.x >= outer.x &&
  inner.y >= outer.y &&
  inner.x + inner.width <= outer.x + outer.width &&
  inner.y + inner.height <= outer.y + outer.height

export function useViewportControl() {
  const flow = useReactFlow()
  const { viewportStore } = useReactFlowStoreApi()
  return useMemo(() => {
    const everything = () => boundsOf(getCards().map(cardRect))
    const framing = (bounds: Rect, maxZoom: number) => {
      const { width, height } = viewportStore.getState()
      return getViewportForBounds(bounds, width, height, MIN_ZOOM, maxZoom, PADDING)
    }
    const visible = (): Rect => {
      const { width, height, transform } = viewportStore.getState()
      const [x, y, zoom] = transform
      return { x: -x / zoom, y: -y / zoom, width: width / zoom, height: height / zoom }
    }
    return {
      visible,
      holdsEverything: (area: Rect) => contains(area, everything()),
      fit(): void {
        if (getCards().length > 0) void flow.setViewport(framing(everything(), 1), { duration: duration() })
      },
      /** Shows everything if that can be read, and otherwise the first card and what is around it. */
      open(): void {
        const [first] = getCards()
        if (!first) return
        const all = framing(everything(), 1)
        void flow.setViewport(all.zoom >= DETAIL_ZOOM ? all : framing({ ...cardRect(first), width: OPENING_WIDTH }, 1))
      },
      /** Brings `target` into view if it is not, together with everything else where that can still be read. */
      reveal(target: Rect): void {
        if (contains(visible(), target)) return
        const zoom = flow.getZoom()
        const all = framing(everything(), zoom)
        void flow.setViewport(all.zoom >= Math.min(zoom, 0.5) ? all : framing(target, zoom), { duration: duration() })
      },
    }
  }, [flow, viewportStore])
}
