import type { Position } from '@baton/spec'
import { boundsOf, type Rect } from './graph.ts'

/** A line to draw through cards that are level: a rectangle with no width, or no height. */
export type Guide = Rect

const AXES = [
  ['x', 'width'],
  ['y', 'height'],
] as const

const linesOf = (rect: Rect, [axis, extent]: (typeof AXES)[number]) =>
  [0.5, 0, 1].map((share) => rect[axis] + rect[extent] * share)

/** How far `moving` is drawn to the nearest edges or centres of `others` within `reach`, and the lines that show it. */
export function snap(moving: Rect, others: Rect[], reach: number): { offset: Position; guides: Guide[] } {
  const [x = 0, y = 0] = AXES.map((axis) => {
    const mine = linesOf(moving, axis)
    const gaps = others.flatMap((other) => linesOf(other, axis).flatMap((line) => mine.map((own) => line - own)))
    return gaps.filter((gap) => Math.abs(gap) <= reach).sort((a, b) => Math.abs(a) - Math.abs(b))[0]
  })
  const snapped = { ...moving, x: moving.x + x, y: moving.y + y }
  const guides = AXES.flatMap((axis) => {
    const [centre = [], ...edges] = linesOf(snapped, axis).map((line) => {
      const level = others.filter((other) => linesOf(other, axis).some((theirs) => Math.abs(theirs - line) < 0.01))
      return level.length > 0 ? [{ ...boundsOf([snapped, ...level]), [axis[0]]: line, [axis[1]]: 0 }] : []
    })
    // Between two level edges, the centre goes without saying.
    return edges.flat().length === 2 ? edges.flat() : [...centre, ...edges.flat()]
  })
  return { offset: { x, y }, guides }
}
