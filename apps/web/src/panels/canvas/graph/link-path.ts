import { CARD_SIZES } from './graph.ts'

interface Ends {
  sourceX: number
  sourceY: number
  targetX: number
  targetY: number
}

const LOOP_REACH = 48
const LOOP_DEPTH = CARD_SIZES.agent.height / 2 + 16

/** How far below the way there the way back runs. */
const RETURN_DROP = 34
const LANE_SHIFT = 14

function curve(x1: number, y1: number, x2: number, y2: number) {
  const x = (x1 + x2) / 2
  const tip = { x: x2, y: y2, direction: x2 >= x1 ? 1 : -1 }
  return { path: `M${x1},${y1} C${x},${y1} ${x},${y2} ${x2},${y2}`, x, y: (y1 + y2) / 2, tip, room: Math.abs(x2 - x1) }
}

/**
 * A curve from left to right, with its label's place and the room for it. One that has to go back loops around the
 * cards, where it can be seen. Between two agents that call each other, it runs straight back, below the way there.
 */
export function linkPath({ sourceX: x1, sourceY: y1, targetX: x2, targetY: y2 }: Ends, isTwoWay = false) {
  if (x2 >= x1) return curve(x1, y1, x2, y2)
  const { width, height } = CARD_SIZES.agent
  if (isTwoWay && x1 - width >= x2 + width) return curve(x1 - width, y1 + RETURN_DROP, x2 + width, y2 + RETURN_DROP)
  const fitsBetween = Math.abs(y2 - y1) >= height + 24
  const lane = isTwoWay ? Math.sign(y1 - y2) * LANE_SHIFT : 0
  const y = lane + (fitsBetween ? (y1 + y2) / 2 : Math.max(y1, y2) + LOOP_DEPTH)
  const [right, left] = [x1 + LOOP_REACH, x2 - LOOP_REACH]
  const path = `M${x1},${y1} C${right},${y1} ${right},${y} ${x1},${y} L${x2},${y} C${left},${y} ${left},${y2} ${x2},${y2}`
  return { path, x: (x1 + x2) / 2, y, tip: { x: x2, y: y2, direction: 1 }, room: Infinity }
}
