import { Graph as DagreGraph, layout } from '@dagrejs/dagre'
import { boundsOf, CARD_SIZES, type Card, type Graph, type Link, type Positions, rectsOf } from './graph.ts'

const CARD_GAP = 48
export const MAX_LABEL_WIDTH = 240
const RANK_GAP = 44
const LABEL_HEIGHT = 26
const LABEL_PADDING = 20
const LETTER_WIDTH = 6

/** In cards and links. Past this, dagre delays the opening, and makes a strip too tall to show whole. */
const MAX_DAGRE_SIZE = 160

function labelSize(link: Link) {
  if (link.type !== 'calls') return { width: 0, height: 0 }
  const width = (link.labelLength ?? 0) * LETTER_WIDTH + LABEL_PADDING
  return { width: Math.min(MAX_LABEL_WIDTH, width), height: link.data.calls.length * LABEL_HEIGHT }
}

function dagreLayout({ cards, links }: Graph): Positions {
  const graph = new DagreGraph()
  graph.setGraph({ rankdir: 'LR', nodesep: CARD_GAP, ranksep: RANK_GAP })
  for (const card of cards) graph.setNode(card.id, { ...CARD_SIZES[card.type] })
  for (const link of links) graph.setEdge(link.source, link.target, { ...labelSize(link), labelpos: 'c' })
  // A tree has no crossings to remove, and the search for them would shuffle agents out of the document's order.
  const targets = links.filter((link) => link.type === 'calls').map((link) => link.target)
  layout(graph, { disableOptimalOrderHeuristic: new Set(targets).size === targets.length })
  return new Map(
    cards.map(({ id }) => {
      const { x, y, width, height } = graph.node(id)
      return [id, { x: Math.round(x - width / 2), y: Math.round(y - height / 2) }]
    }),
  )
}

/** Each card stands beside the first that calls it, and a caller level with its first callee. */
function outline({ cards, links }: Graph): Map<string, { row: number; depth: number }> {
  const callees = new Map<string, string[]>(cards.map(({ id }) => [id, []]))
  for (const { source, target } of links) callees.get(source)?.push(target)
  const called = new Set(links.map((link) => link.target))
  const roots = [...cards.filter(({ id }) => !called.has(id)), ...cards]
  const stack = roots.map(({ id }) => ({ id, depth: 0 })).reverse()
  const cells = new Map<string, { row: number; depth: number }>()
  let [row, lastDepth] = [0, -1]
  for (let next = stack.pop(); next; next = stack.pop()) {
    const { id, depth } = next
    if (cells.has(id)) continue
    if (depth <= lastDepth) row++
    lastDepth = depth
    cells.set(id, { row, depth })
    stack.push(...(callees.get(id) ?? []).map((callee) => ({ id: callee, depth: depth + 1 })).reverse())
  }
  return cells
}

/** Takes linear time. The outline is set in columns, like a newspaper, so that the whole comes out about square. */
function outlineLayout(graph: Graph): Positions {
  const cells = outline(graph)
  const { width, height } = CARD_SIZES.agent
  const [stepX, stepY] = [width + MAX_LABEL_WIDTH, height + CARD_GAP]
  const rows = 1 + Math.max(0, ...[...cells.values()].map(({ row }) => row))
  const depths = 1 + Math.max(0, ...[...cells.values()].map(({ depth }) => depth))
  const rowsInColumn = Math.ceil(Math.sqrt((rows * depths * stepX) / stepY))
  return new Map(
    graph.cards.map(({ id, type }) => {
      const { row = 0, depth = 0 } = cells.get(id) ?? {}
      const x = (Math.floor(row / rowsInColumn) * depths + depth) * stepX + width - CARD_SIZES[type].width
      return [id, { x, y: (row % rowsInColumn) * stepY + (height - CARD_SIZES[type].height) / 2 }]
    }),
  )
}

function addGrid(positions: Positions, cards: Card[], top: number): void {
  const columns = Math.ceil(Math.sqrt(cards.length))
  const { width, height } = CARD_SIZES.agent
  // Wide gaps leave room for the labels of the delegations that are likely to follow.
  const step = width + (cards.length > 9 ? CARD_GAP : MAX_LABEL_WIDTH)
  cards.forEach(({ id }, index) => {
    positions.set(id, { x: (index % columns) * step, y: top + Math.floor(index / columns) * (height + CARD_GAP) })
  })
}

/** Lays out the hierarchy from left to right, with the cards that have no links in a grid below it. */
export function autoLayout(graph: Graph): Positions {
  const ids = new Set(graph.cards.map((card) => card.id))
  const links = graph.links.filter(({ source, target }) => source !== target && ids.has(source) && ids.has(target))
  const linked = new Set(links.flatMap((link) => [link.source, link.target]))
  const cards = graph.cards.filter((card) => linked.has(card.id))
  const isSmall = cards.length > 0 && cards.length + links.length <= MAX_DAGRE_SIZE
  const positions = isSmall ? dagreLayout({ cards, links }) : outlineLayout({ cards, links })
  const { y, height } = boundsOf(rectsOf(cards, positions))
  const loose = graph.cards.filter((card) => !linked.has(card.id))
  addGrid(positions, loose, cards.length > 0 ? y + height + CARD_GAP : 0)
  return positions
}
