import type { Pause } from '../feed/run-log.ts'

/** A place in the waterfall, in fractions of its width. */
export interface Extent {
  left: number
  width: number
}

export interface WaterfallScale {
  place(fromMs: number, toMs: number): Extent
  /** The pauses that are drawn shorter than they were. */
  breaks: Extent[]
}

/** The most room that one pause, and all pauses together, may take, as a share of the time spent working. */
const PAUSE_SHARE = 0.12
const ALL_PAUSES_SHARE = 0.36

/** Work is drawn to scale. Long pauses are cut short, so that an hour's wait leaves a second's work readable. */
export function waterfallScale(startMs: number, endMs: number, allPauses: readonly Pause[]): WaterfallScale {
  const pauses = allPauses
    .map(({ fromMs, toMs }) => ({ fromMs, lengthMs: Math.min(toMs, endMs) - fromMs }))
    .filter(({ lengthMs }) => lengthMs > 0)
  const workMs = Math.max(1, endMs - startMs - pauses.reduce((sum, { lengthMs }) => sum + lengthMs, 0))
  const roomMs = workMs * Math.min(PAUSE_SHARE, ALL_PAUSES_SHARE / pauses.length)
  const shortened = pauses.filter(({ lengthMs }) => lengthMs > roomMs)

  function drawnMs(atMs: number): number {
    let drawn = atMs - startMs
    for (const { fromMs, lengthMs } of shortened) {
      drawn -= Math.max(0, Math.min(lengthMs, atMs - fromMs)) * (1 - roomMs / lengthMs)
    }
    return drawn
  }

  const totalMs = Math.max(1, drawnMs(endMs))
  const fraction = (atMs: number) => Math.max(0, Math.min(1, drawnMs(atMs) / totalMs))
  const place = (fromMs: number, toMs: number) => ({
    left: fraction(fromMs),
    width: Math.max(0, fraction(toMs) - fraction(fromMs)),
  })
  return { place, breaks: shortened.map(({ fromMs, lengthMs }) => place(fromMs, fromMs + lengthMs)) }
}
