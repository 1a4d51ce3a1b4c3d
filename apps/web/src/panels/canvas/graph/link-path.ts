import type { Position } from '@baton/spec'
import type { Rect } from './graph.ts'

const LOOP_REACH = 48
const LOOP_CLEARANCE = 20
/** How far below the way there the way back runs. */
const RETURN_DROP = 30
const LANE_SHIFT = 14
const CORNER = 10
/** How far from the subject the line to an outer spine turns aside. */
const BRANCH_DROP = 20

const middleX = ({ x, width }: Rect) => x + width / 2
const middleY = ({ y, height }: Rect) => y + height / 2
const bottom = ({ y, height }: Rect) => y + height

function curve(x1: number, y1: number, x2: number, y2: number) {
  const x = (x1 + x2) / 2
  const tip = { x: x2, y: y2, direction: x2 >= x1 ? 1 : -1 }
  return { path: `M${x1},${y1} C${x},${y1} ${x},${y2} ${x2},${y2}`, x, y: (y1 + y2) / 2, tip, room: Math.abs(x2 - x1) }
}

/**
 * A curve from left to right, with its label's place and the room for it. One that has to go back loops around the
 * cards, where it can be seen. Between two agents that call each other, it runs straight back, below the way there.
 */
export function linkPath(source: Rect, target: Rect, isTwoWay = false) {
  const [x1, y1, x2, y2] = [source.x + source.width, middleY(source), target.x, middleY(target)]
  if (x2 >= x1) return curve(x1, y1, x2, y2)
  if (isTwoWay && source.x >= x2 + target.width)
    return curve(source.x, y1 + RETURN_DROP, x2 + target.width, y2 + RETURN_DROP)
  const [upper, lower] = y1 < y2 ? [source, target] : [target, source]
  const fitsBetween = lower.y - bottom(upper) >= 24
  const lane = isTwoWay ? Math.sign(y1 - y2) * LANE_SHIFT : 0
  const y =
    lane + (fitsBetween ? (bottom(upper) + lower.y) / 2 : Math.max(bottom(upper), bottom(lower)) + LOOP_CLEARANCE)
  const [right, left] = [x1 + LOOP_REACH, x2 - LOOP_REACH]
  const path = `M${x1},${y1} C${right},${y1} ${right},${y} ${x1},${y} L${x2},${y} C${left},${y} ${left},${y2} ${x2},${y2}`
  return { path, x: (x1 + x2) / 2, y, tip: { x: x2, y: y2, direction: 1 }, room: Infinity }
}

/** Straight down to a card that stands below, and otherwise from left to right. */
export function plainPath(source: Rect, target: Rect): string {
  const [x1, y1, x2, y2] = [middleX(source), bottom(source), middleX(target), target.y]
  if (y2 <= y1 || target.x - (source.x + source.width) > LOOP_CLEARANCE) return linkPath(source, target).path
  const y = (y1 + y2) / 2
  return `M${x1},${y1} C${x1},${y} ${x2},${y} ${x2},${y2}`
}

function towards(from: Position, to: Position): string {
  const step = (gap: number) => Math.sign(gap) * Math.min(CORNER, Math.abs(gap) / 2)
  return `${from.x + step(to.x - from.x)},${from.y + step(to.y - from.y)}`
}

/** From the top or the bottom of the subject, along a spine, to the side of a card. A label goes on the last stretch. */
export function spinePath(subject: Rect, card: Rect, spine: number) {
  const isAbove = card.y < subject.y
  const start = { x: middleX(subject), y: isAbove ? subject.y : bottom(subject) }
  const end = { x: card.x > spine ? card.x : card.x + card.width, y: middleY(card) }
  const turn = start.y + (isAbove ? -BRANCH_DROP : BRANCH_DROP)
  const aside = spine === start.x ? [] : [start.x, spine].map((x) => ({ x, y: turn }))
  const corners = [...aside, { x: spine, y: end.y }]
  const bends = corners.map(
    (at, index) =>
      `L${towards(at, corners[index - 1] ?? start)} Q${at.x},${at.y} ${towards(at, corners[index + 1] ?? end)}`,
  )
  return { path: `M${start.x},${start.y} ${bends.join(' ')} L${end.x},${end.y}`, x: (spine + end.x) / 2, y: end.y }
}
