import { cycleThrough, describeCycle, type Link, linksOf } from '../document/links.ts'
import type { Project } from '../document/project.ts'
import { errorAt, type Problem } from '../problem.ts'
import { leavingOrder } from './leaving-order.ts'

/** Reports one link of each knot of agents that can all reach each other (Kosaraju), unless all its links hand off. */
export function* checkCycles(project: Project): Generator<Problem> {
  const links = new Map(Object.keys(project.agents ?? {}).map((agent) => [agent, linksOf(project, agent)]))
  const incoming = new Map([...links.keys()].map((agent): [string, Link[]] => [agent, []]))
  for (const link of [...links.values()].flat()) incoming.get(link.to)?.push(link)

  const placed = new Set<string>()
  for (const first of leavingOrder(links).reverse()) {
    if (placed.has(first)) continue
    const knot = new Set([first])
    let closing: Link | undefined
    for (const agent of knot) {
      for (const link of incoming.get(agent) ?? []) {
        if (placed.has(link.from)) continue
        knot.add(link.from)
        if (link.kind !== 'handoff') closing ??= link
      }
    }
    for (const agent of knot) placed.add(agent)
    const cycle = closing && cycleThrough(project, closing)
    if (!closing || !cycle) continue
    // From where the closing link leads, so that the path ends with it.
    const message = `${describeCycle([...cycle.slice(1), closing.to])} Remove one of these links.`
    yield errorAt([...closing.path, 'agent'], 'delegation-cycle', message)
  }
}
