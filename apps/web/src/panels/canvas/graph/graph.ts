import type { Link as AgentLink, Owner, Position } from '@baton/spec'

export interface Size {
  width: number
  height: number
}

export type Rect = Position & Size

/** What each type of card is given. It names the card's subject; the card reads the rest from the document itself. */
export type CardData = {
  /** `hidden` counts the agents in its branch, while that is folded. */
  agent: { name: string; connectable: boolean; canFold?: boolean; hidden?: number }
  /** An agent that something refers to, but that the project does not have. */
  missing: { name: string }
  trigger: { name: string; connectable: boolean }
  note: { name: string }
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
    /** Where that follows its content. */
    size?: Size
  }
}[CardType]

/**
 * A size is worked out and never measured, so that a card that is out of view needs no rendering. These hold for a card
 * that has none of its own, such as one that is about to be added.
 */
export const CARD_SIZES: Record<CardType, Size> = {
  agent: { width: 240, height: 84 },
  missing: { width: 240, height: 92 },
  trigger: { width: 136, height: 36 },
  note: { width: 208, height: 64 },
  subject: { width: 320, height: 176 },
  model: { width: 240, height: 54 },
  tool: { width: 240, height: 54 },
  addTool: { width: 120, height: 36 },
  addStage: { width: 120, height: 36 },
  addTrigger: { width: 136, height: 36 },
}

export const sizeOf = (card: Pick<Card, 'type' | 'size'>): Size => card.size ?? CARD_SIZES[card.type]

export type LinkData = {
  /** All the tools or stages through which one agent calls another. `isTwoWay` is set if that one calls back. */
  calls: { caller: string; owner: Owner; calls: Pick<AgentLink, 'kind' | 'name'>[]; isTwoWay: boolean }
  plain: {
    kind?: AgentLink['kind']
    broken?: boolean
    caller?: string
    /** A tool's name, or a stage's number. */
    tool?: string
    /** The path of what a click on the line selects. */
    select?: string
    /** The x of the upright line along which it runs from the subject to the side of its card. */
    spine?: number
  }
}

export type Link = {
  [T in keyof LinkData]: {
    id: string
    type: T
    source: string
    target: string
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

export const rectOf = (card: Pick<Card, 'type' | 'size'>, position: Position): Rect => ({
  ...position,
  ...sizeOf(card),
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
