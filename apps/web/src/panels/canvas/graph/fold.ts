import type { Graph } from './graph.ts'

/** Adds to `found` all that `starts` lead to. The walk does not go on from a card for which `stopsAt` holds. */
function walk(next: Map<string, string[]>, starts: string[], found: Set<string>, stopsAt = (_id: string) => false) {
  const fresh = new Set(starts)
  for (const id of fresh) {
    if (found.has(id)) continue
    found.add(id)
    if (!stopsAt(id)) for (const target of next.get(id) ?? []) fresh.add(target)
  }
  return found
}

/** Where each card leads, and the cards from which all the others are reached. */
function hierarchyOf({ cards, links }: Graph) {
  const next = new Map<string, string[]>(cards.map(({ id }) => [id, []]))
  for (const { source, target } of links) next.get(source)?.push(target)
  const called = new Set(links.map(({ target }) => target))
  const roots = [...next.keys()].filter((id) => !called.has(id))
  const reached = walk(next, roots, new Set())
  // Of agents that only hand off to each other, the first stands for the root.
  for (const id of next.keys()) {
    if (reached.has(id)) continue
    roots.push(id)
    walk(next, [id], reached)
  }
  return { next, roots }
}

/** For each folded card that is itself in view, the cards that it hides: those to which no other way leads. */
export function foldedBranches(graph: Graph, folded: Set<string>): Map<string, string[]> {
  if (folded.size === 0) return new Map()
  const { next, roots } = hierarchyOf(graph)
  const shown = walk(next, roots, new Set(), (id) => folded.has(id))
  const branches = [...folded].map((id) => {
    const hidden = shown.has(id) ? [...walk(next, next.get(id) ?? [], new Set(shown))].slice(shown.size) : []
    return [id, hidden] as const
  })
  return new Map(branches.filter(([, hidden]) => hidden.length > 0))
}

/** The cards that are the only caller of another. */
function foldable(graph: Graph): Set<string> {
  const ways = new Map(hierarchyOf(graph).roots.map((id) => [id, 1]))
  const links = graph.links.filter(({ source, target }) => source !== target)
  for (const { target } of links) ways.set(target, (ways.get(target) ?? 0) + 1)
  return new Set(links.filter(({ target }) => ways.get(target) === 1).map(({ source }) => source))
}

/** The graph without the branches of the folded cards, each of which is told how many agents it hides. */
export function foldGraph(graph: Graph, folded: Set<string>): Graph {
  const branches = foldedBranches(graph, folded)
  const canFold = foldable(graph)
  const hidden = new Set([...branches.values()].flat())
  return {
    cards: graph.cards
      .filter(({ id }) => !hidden.has(id))
      .map((card) => {
        if (card.type !== 'agent') return card
        return { ...card, data: { ...card.data, canFold: canFold.has(card.id), hidden: branches.get(card.id)?.length } }
      }),
    links: graph.links.filter(({ source, target }) => !hidden.has(source) && !hidden.has(target)),
  }
}
