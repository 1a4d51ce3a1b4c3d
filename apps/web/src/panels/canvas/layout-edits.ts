import { own, type Position, type Project, setPosition } from '@baton/spec'
import { editDocument, getDocument } from '../../editor/document/document-store.ts'
import { getCards } from './canvas-store.ts'
import { autoLayout } from './graph/auto-layout.ts'
import type { Card } from './graph/graph.ts'
import { overviewGraph } from './graph/overview-graph.ts'
import { layoutKey } from './graph/placement.ts'

function store(draft: Project, card: Pick<Card, 'type' | 'data'>, position: Position | undefined): void {
  const key = layoutKey(card)
  if (key && position) setPosition(draft, key.section, key.name, position)
}

/** Stores where these cards are on screen. */
export function moveCards(ids: Set<string>, mergeKey?: string): void {
  const moved = getCards().filter((node) => ids.has(node.id))
  const recipe = (draft: Project) => {
    for (const node of moved) store(draft, node, node.position)
  }
  editDocument('Move', recipe, { mergeKey })
}

export function tidyCards(): void {
  const graph = overviewGraph(getDocument())
  const positions = autoLayout(graph)
  editDocument('Tidy', (draft) => {
    for (const card of graph.cards) store(draft, card, positions.get(card.id))
  })
}

/** Once one card has a place in the document, the others get theirs too, so that a reload shows the same picture. */
export function pinCards(draft: Project, before: Project, after: Project): void {
  if (!after.layout || after.layout === before.layout) return
  for (const node of getCards()) {
    const key = layoutKey(node)
    const exists = key && own<unknown>(after[key.section], key.name)
    if (exists && !own(after.layout[key.section], key.name)) store(draft, node, node.position)
  }
}
