import { CARD_SIZES } from './graph.ts'

interface Ends {
  sourceX: number
  sourceY: number
  targetX: number
  targetY: number
}

const LOOP_REACH = 48
const LOOP_DEPTH = CARD_SIZES.agent.height / 2 + 16

/** A curve from left to right. One that has to go back loops around the cards, where it and its label can be seen. */
export function linkPath({ sourceX: x1, sourceY: y1, targetX: x2, targetY: y2 }: Ends) {
  const x = (x1 + x2) / 2
  if (x2 >= x1) return { path: `M${x1},${y1} C${x},${y1} ${x},${y2} ${x2},${y2}`, x, y: (y1 + y2) / 2 }
  const fitsBetween = Math.abs(y2 - y1) >= CARD_SIZES.agent.height + 24
  const y = fitsBetween ? (y1 + y2) / 2 : Math.max(y1, y2) + LOOP_DEPTH
  const [right, left] = [x1 + LOOP_REACH, x2 - LOOP_REACH]
  const path = `M${x1},${y1} C${right},${y1} ${right},${y} ${x1},${y} L${x2},${y} C${left},${y} ${left},${y2} ${x2},${y2}`
  return { path, x, y }
}
