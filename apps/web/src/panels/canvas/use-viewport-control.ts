import type { Position } from '@baton/spec'
import { getViewportForBounds, useReactFlow, useReactFlowStoreApi } from '@xyflow/react'
import { useMemo } from 'react'
import { cardRect, getCards, selectedCards, useCanvasStore } from './canvas-store.ts'
import { boundsOf, type Rect } from './graph/graph.ts'
import { keepView, useViewStore } from './view-store.ts'
import { DETAIL_ZOOM, MAX_ZOOM, MIN_ZOOM, TITLE_ZOOM } from './zoom-levels.ts'

const OPENING_ZOOM = 0.8
/** Keeps cards clear of the bars that float over the canvas. */
const MARGIN = { x: 16, y: 56 }

const bottomMargin = () => MARGIN.y + useViewStore.getState().barHeight

const smoothly = () => ({ duration: matchMedia('(prefers-reduced-motion: reduce)').matches ? 0 : 200 })

/** How far a stretch has to move to lie between two bounds. Of one that is too long, the start is shown. */
const shiftInto = (start: number, length: number, low: number, high: number) =>
  Math.max(low - start, Math.min(0, high - start - length))

const onScreen = ({ x, y, width, height }: Rect, [left, top, zoom]: [number, number, number]): Rect => ({
  x: x * zoom + left,
  y: y * zoom + top,
  width: width * zoom,
  height: height * zoom,
})

/** The card that a team is read from: the first agent that no other calls. */
function leadCard() {
  const called = new Set(useCanvasStore.getState().edges.map(({ type, target }) => type === 'calls' && target))
  const cards = getCards().filter(({ type }) => type !== 'trigger')
  return cards.find(({ id, type }) => type !== 'note' && !called.has(id)) ?? cards[0]
}

export function useViewportControl() {
  const flow = useReactFlow()
  const { viewportStore } = useReactFlowStoreApi()
  return useMemo(() => {
    const framing = (bounds: Rect, zoom?: number) => {
      const { width, height } = viewportStore.getState()
      const padding = { x: `${MARGIN.x}px`, top: `${MARGIN.y}px`, bottom: `${bottomMargin()}px` } as const
      return getViewportForBounds(bounds, width, height, zoom ?? MIN_ZOOM, zoom ?? 1, padding)
    }
    /** Every card. If the team comes first and notes would make it small, the team with what fits of the notes. */
    function whole() {
      const all = boundsOf(getCards().map(cardRect))
      const cards = getCards().filter(({ type, selected }) => type !== 'note' || selected)
      const { favoursTeam } = useViewStore.getState()
      if (!favoursTeam || cards.length === 0 || framing(all).zoom >= DETAIL_ZOOM) return framing(all)
      const team = boundsOf(cards.map(cardRect))
      const { x, y, zoom } = framing(all, Math.min(framing(team).zoom, OPENING_ZOOM))
      const shift = shiftIntoView(onScreen(team, [x, y, zoom]))
      return { x: x + shift.x, y: y + shift.y, zoom }
    }
    function shiftIntoView(rect: Rect): Position {
      const { width, height } = viewportStore.getState()
      return {
        x: shiftInto(rect.x, rect.width, MARGIN.x, width - MARGIN.x),
        y: shiftInto(rect.y, rect.height, MARGIN.y, height - bottomMargin()),
      }
    }

    /** Shows the whole, unless that takes a zoom below `leastZoom`. Says whether it did. */
    function frame(leastZoom: number, options?: { duration: number }): boolean {
      if (getCards().length === 0 || whole().zoom < leastZoom) return false
      useViewStore.setState({ isFramed: true })
      void flow.setViewport(whole(), options)
      return true
    }
    function panBy({ x, y }: Position, options?: { duration: number }): void {
      const now = flow.getViewport()
      if (x !== 0 || y !== 0) void flow.setViewport({ ...now, x: now.x + x, y: now.y + y }, options)
    }
    function isInView(target: Rect): boolean {
      const { width, height, transform } = viewportStore.getState()
      const rect = onScreen(target, transform)
      const floor = useViewStore.getState().barHeight > 0 ? height - bottomMargin() : height
      return rect.x >= 0 && rect.y >= 0 && rect.x + rect.width <= width && rect.y + rect.height <= floor + 1
    }
    /** Pans no further than it takes to bring `target` into view. */
    function panTo(target: Rect, options?: { duration: number }): void {
      if (!isInView(target)) panBy(shiftIntoView(onScreen(target, viewportStore.getState().transform)), options)
    }
    function zoomTo(zoom: number): void {
      keepView()
      void flow.zoomTo(Math.min(MAX_ZOOM, Math.max(MIN_ZOOM, zoom)))
    }

    return {
      frame,
      panBy,
      panTo,
      zoomTo,
      zoomIn: () => zoomTo(flow.getZoom() * 1.25),
      zoomOut: () => zoomTo(flow.getZoom() / 1.25),
      visible(): Rect {
        const { width, height, transform } = viewportStore.getState()
        const [x, y, zoom] = transform
        return { x: -x / zoom, y: -y / zoom, width: width / zoom, height: height / zoom }
      },
      fit(): void {
        useViewStore.setState({ favoursTeam: false })
        frame(MIN_ZOOM, smoothly())
      },
      fitTo(target: Rect): void {
        keepView()
        void flow.setViewport(framing(target), smoothly())
      },
      /** Shows everything if the titles can be read so, and otherwise the lead and what lies right of it. */
      open(): void {
        useViewStore.setState({ favoursTeam: true })
        const first = leadCard()
        if (frame(TITLE_ZOOM) || !first) return
        const viewport = framing(cardRect(first), OPENING_ZOOM)
        void flow.setViewport(
          first.type === 'subject' ? viewport : { ...viewport, x: 2 * MARGIN.x - first.position.x * OPENING_ZOOM },
        )
      },
      /** After the canvas has lost height, as to a trace: moves the cards that were in view up into what is left. */
      keepShown(formerHeight: number): void {
        const { width, transform } = viewportStore.getState()
        const shown = getCards()
          .map((card) => onScreen(cardRect(card), transform))
          .filter((rect) => rect.x < width && rect.x + rect.width > 0)
          .filter((rect) => rect.y >= 0 && rect.y + rect.height <= formerHeight)
        if (shown.length > 0) panBy({ x: 0, y: Math.min(0, shiftIntoView(boundsOf(shown)).y) })
      },
      /** After the copilot's bar has changed its size: frames everything again, or else keeps `cards` in view. */
      keepClear(cards: Rect[]): void {
        if (useViewStore.getState().isFramed && frame(TITLE_ZOOM, smoothly())) return
        if (cards.length > 0) panTo(boundsOf(cards), smoothly())
      },
      /**
       * Brings `target` into view, together with everything else if the view is still the canvas's to choose.
       * Otherwise it zooms out a little rather than push a selected card out of view.
       */
      reveal(target: Rect): void {
        if ((useViewStore.getState().isFramed && frame(DETAIL_ZOOM, smoothly())) || isInView(target)) return
        const selected = selectedCards().map(cardRect).filter(isInView)
        const both = framing(boundsOf([target, ...selected]))
        const zoomsOut = selected.length > 0 && both.zoom < flow.getZoom() && both.zoom >= DETAIL_ZOOM
        if (zoomsOut) void flow.setViewport(both, smoothly())
        else panTo(target, smoothly())
      },
    }
  }, [flow, viewportStore])
}
