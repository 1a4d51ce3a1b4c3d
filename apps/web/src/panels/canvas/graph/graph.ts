import type { Link as AgentLink, Owner, Position } from '@baton/spec'

export interface Size {
  width: number
  height: number
}

export type Rect = Position & Size

/** What each type of card is given. It names the card's subject; the card reads the rest from the document itself. */
export type CardData = {
  agent: { name: string; connectable: boolean }
  /** An agent that something refers to, but that the project does not have. */
  missing: { name: string }
  trigger: { name: string; connectable: boolean }
  /** The agent or definition in the middle of its own canvas. */
  subject: { owner: Owner }
  model: { agent: string }
  tool: { owner: Owner; name: string; caller?: string }
  addTool: { owner: Owner }
  addStage: { sequence: string }
  addTrigger: { agent: string }
}

export type CardType = keyof CardData

export type Card = {
  [T in CardType]: {
    id: string
    type: T
    data: CardData[T]
    /** The accessible name. */
    label: string
    /** The path of what the Inspector shows for this card. */
    select?: string
  }
}[CardType]

/** Sizes are fixed, so that a layout needs no measuring and a card that is out of view needs no rendering. */
export const CARD_SIZES: Record<CardType, Size> = {
  agent: { width: 240, height: 132 },
  missing: { width: 240, height: 96 },
  trigger: { width: 192, height: 58 },
  subject: { width: 320, height: 208 },
  model: { width: 192, height: 58 },
  tool: { width: 240, height: 58 },
  addTool: { width: 120, height: 36 },
  addStage: { width: 120, height: 36 },
  addTrigger: { width: 192, height: 36 },
}

export type LinkData = {
  /** All the tools or stages through which one agent calls another. `isTwoWay` is set if that one calls back. */
  calls: { caller: string; owner: Owner; calls: Pick<AgentLink, 'kind' | 'name'>[]; isTwoWay: boolean }
  /** `tool` is a tool's name, or a stage's number. */
  plain: { kind?: AgentLink['kind']; broken?: boolean; caller?: string; tool?: string }
}

export type Link = {
  [T in keyof LinkData]: {
    id: string
    type: T
    source: string
    target: string
    downward?: boolean
    /** The length of its longest label, for which a layout leaves room. */
    labelLength?: number
    data: LinkData[T]
  }
}[keyof LinkData]

export interface Graph {
  cards: Card[]
  links: Link[]
}

export type Positions = Map<string, Position>

/** Gives the id of an entry's card. The builder's ids outlive a rename. */
export type CardId = (section: string, name: string) => string

export const plainCardId: CardId = (section, name) => `${section}.${name}`

export const rectOf = (card: Pick<Card, 'type'>, position: Position): Rect => ({
  ...position,
  ...CARD_SIZES[card.type],
})

export function boundsOf(rects: Rect[]): Rect {
  if (rects.length === 0) return { x: 0, y: 0, width: 0, height: 0 }
  const x = Math.min(...rects.map((rect) => rect.x))
  const y = Math.min(...rects.map((rect) => rect.y))
  const width = Math.max(...rects.map((rect) => rect.x + rect.width)) - x
  const height = Math.max(...rects.map((rect) => rect.y + rect.height)) - y
  return { x, y, width, height }
}

export const rectsOf = (cards: Card[], positions: Positions): Rect[] =>
  cards.flatMap((card) => {
    const position = positions.get(card.id)
    return position ? [rectOf(card, position)] : []
  })
