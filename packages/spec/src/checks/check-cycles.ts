import { cycleThrough, describeCycle, type Link, linksOf } from '../document/links.ts'
import type { Project } from '../document/project.ts'
import { errorAt, type Problem } from '../problem.ts'

/** The agents in the order in which a depth-first walk leaves them. No recursion: a chain can be 2,000 agents long. */
function leavingOrder(links: Map<string, Link[]>): string[] {
  const order: string[] = []
  const seen = new Set<string>()
  const stack = [{ agent: '', next: links.keys() as Iterator<string> }]
  for (let top = stack.at(-1); top; top = stack.at(-1)) {
    const agent: string | undefined = top.next.next().value
    if (agent === undefined) {
      stack.pop()
      order.push(top.agent)
    } else if (!seen.has(agent)) {
      seen.add(agent)
      stack.push({ agent, next: (links.get(agent) ?? []).map(({ to }) => to).values() })
    }
  }
  return order
}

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
