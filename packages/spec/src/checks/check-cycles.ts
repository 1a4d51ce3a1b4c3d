import { delegationsOf, describeCycle } from '../document/delegations.ts'
import type { Project } from '../document/project.ts'
import { ownerOf } from '../document/resolve-agent.ts'
import { errorAt, type Problem } from '../problem.ts'

/** Reports each delegation that closes a cycle. Walks without recursion, since a chain can be 2,000 agents long. */
export function* checkCycles(project: Project): Generator<Problem> {
  const seen = new Set<string>()
  const trail: string[] = []
  const placeInTrail = new Map<string, number>()
  const enter = (agent: string) => {
    seen.add(agent)
    placeInTrail.set(agent, trail.push(agent) - 1)
    return delegationsOf(project, agent).values()
  }

  for (const root of Object.keys(project.agents ?? {})) {
    const stack = seen.has(root) ? [] : [enter(root)]
    for (let edges = stack.at(-1); edges; edges = stack.at(-1)) {
      const edge = edges.next().value
      if (!edge) {
        stack.pop()
        placeInTrail.delete(trail.pop() as string)
      } else if (placeInTrail.has(edge.to)) {
        const { section, name } = ownerOf(project, edge.from)
        const cycle = [...trail.slice(placeInTrail.get(edge.to)), edge.to]
        const message = `${describeCycle(cycle)} Remove one of these tools.`
        yield errorAt([section, name, 'tools', edge.tool, 'agent'], 'delegation-cycle', message)
      } else if (!seen.has(edge.to)) {
        stack.push(enter(edge.to))
      }
    }
  }
}
