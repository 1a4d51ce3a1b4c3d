import type { Position } from '@baton/spec'
import type { Rect } from './graph.ts'

const CLEARANCE = 24

export const overlaps = (a: Rect, b: Rect, gap = 0): boolean =>
  a.x < b.x + b.width + gap && b.x < a.x + a.width + gap && a.y < b.y + b.height + gap && b.y < a.y + a.height + gap

function slide(wanted: Rect, column: Rect[], step: (obstacle: Rect) => number): number {
  for (let { y } = wanted; ; ) {
    // Half a pixel less, so that rounding cannot make the obstacle just passed count again.
    const obstacle = column.find((rect) => overlaps({ ...wanted, y }, rect, CLEARANCE - 0.5))
    if (!obstacle) return y
    y = step(obstacle)
  }
}

/** The nearest place above or below `wanted` where it covers nothing. Below wins a tie. */
export function freeSpot(wanted: Rect, taken: Rect[]): Position {
  const column = taken.filter((rect) => overlaps({ ...wanted, y: rect.y }, rect, CLEARANCE))
  const below = slide(wanted, column, (rect) => rect.y + rect.height + CLEARANCE)
  const above = slide(wanted, column, (rect) => rect.y - wanted.height - CLEARANCE)
  return { x: wanted.x, y: below - wanted.y <= wanted.y - above ? below : above }
}

/** Moves a group of cards as one, from `origin` to the nearest place where it covers nothing. */
export function freeOffset(group: Rect, origin: Position, taken: Rect[]): Position {
  const spot = freeSpot({ ...group, x: origin.x, y: origin.y }, taken)
  return { x: spot.x - group.x, y: spot.y - group.y }
}
