import { own, type Position, type Project } from '@baton/spec'
import { autoLayout, LABEL_GAP, TRIGGER_GAP } from './auto-layout.ts'
import { freeOffset, freeSpot } from './free-spot.ts'
import { boundsOf, type Card, type Graph, type Positions, type Rect, rectOf, rectsOf, sizeOf } from './graph.ts'

/** More new cards than this are laid out as a group, not fitted in one by one. */
const MAX_FITTED_CARDS = 20

/** Where the document's layout keeps a card's position. */
export function layoutKey(card: Pick<Card, 'type' | 'data'>) {
  if (!('name' in card.data)) return undefined
  const section = card.type === 'trigger' ? 'triggers' : card.type === 'note' ? 'notes' : 'agents'
  return { section, name: card.data.name } as const
}

function storedPosition(project: Project, card: Card): Position | undefined {
  const key = layoutKey(card)
  return key && own(project.layout?.[key.section], key.name)
}

function beside(card: Card, anchor: Rect, side: 'left' | 'right' | 'above' | 'below'): Position {
  const { width, height } = sizeOf(card)
  const [x, y] = [anchor.x + (anchor.width - width) / 2, anchor.y + (anchor.height - height) / 2]
  if (side === 'above') return { x, y: anchor.y - TRIGGER_GAP - height }
  if (side === 'below') return { x, y: anchor.y + anchor.height + TRIGGER_GAP }
  return { x: side === 'right' ? anchor.x + anchor.width + LABEL_GAP : anchor.x - LABEL_GAP - width, y }
}

/**
 * Finds a place for each card that the document gives none, and remembers it: such a card stays where the user saw it,
 * whatever is added or moved around it.
 */
export class Placement {
  readonly #chosen: Positions = new Map()
  #shown = new Set<string>()
  /** The agent that the next new one is about to be attached to. Its tool is saved later, in a step of its own. */
  expectedCaller: string | undefined

  place(project: Project, graph: Graph): Positions {
    const positions: Positions = new Map()
    for (const card of graph.cards) {
      const position =
        storedPosition(project, card) ?? (this.#shown.has(card.id) ? this.#chosen.get(card.id) : undefined)
      if (position) positions.set(card.id, position)
    }
    if (positions.size < graph.cards.length) this.#placeRest(graph, positions)
    this.#shown = new Set(positions.keys())
    return positions
  }

  #placeRest(graph: Graph, positions: Positions): void {
    const rects = new Map<string, Rect>()
    const settle = (card: Card, position: Position) => {
      positions.set(card.id, position)
      rects.set(card.id, rectOf(card, position))
    }
    const choose = (card: Card, position: Position) => {
      settle(card, position)
      this.#chosen.set(card.id, position)
    }
    const fit = (card: Card, wanted: Position | undefined) =>
      wanted && choose(card, freeSpot(rectOf(card, wanted), [...rects.values()]))
    const unplaced = () => graph.cards.filter((card) => !positions.has(card.id))

    for (const card of graph.cards) {
      const position = positions.get(card.id)
      if (position) settle(card, position)
    }
    for (const card of unplaced()) fit(card, this.#chosen.get(card.id))
    if (unplaced().length <= MAX_FITTED_CARDS) {
      // Each card that finds a place may be the neighbour that an earlier one lacked.
      for (let before = 0; before < positions.size; ) {
        before = positions.size
        for (const card of unplaced()) fit(card, besideNeighbour(card, graph, rects))
      }
    }

    const rest = unplaced()
    const group = autoLayout({ cards: rest, links: graph.links })
    const bounds = boundsOf(rectsOf(rest, group))
    const taken = [...rects.values()]
    const offset = freeOffset(bounds, groupOrigin(rest, graph, rects, this.expectedCaller), taken)
    for (const card of rest) {
      const { x, y } = group.get(card.id) ?? bounds
      choose(card, { x: x + offset.x, y: y + offset.y })
    }
  }
}

function besideNeighbour(card: Card, { links }: Graph, rects: Map<string, Rect>): Position | undefined {
  for (const { source, target, type } of links) {
    const caller = target === card.id && rects.get(source)
    if (caller) return beside(card, caller, type === 'calls' ? 'right' : 'below')
    const callee = source === card.id && rects.get(target)
    if (callee) return beside(card, callee, type === 'calls' ? 'left' : 'above')
  }
  return undefined
}

/** A single new agent most likely becomes a specialist of `caller`, or else of the first one. A group goes below everything. */
function groupOrigin(group: Card[], { cards }: Graph, rects: Map<string, Rect>, caller: string | undefined): Position {
  const agents = cards.flatMap((card) => (card.type === 'agent' && rects.has(card.id) ? [card] : []))
  const lead = rects.get((agents.find((card) => card.data.name === caller) ?? agents[0])?.id ?? '')
  if (lead && group[0] && group.length === 1) return beside(group[0], lead, 'right')
  const { x, y, height } = boundsOf([...rects.values()])
  return { x, y: y + height }
}
