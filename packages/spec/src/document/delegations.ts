import { toolTarget } from '../tools/index.ts'
import type { Project } from './project.ts'
import { behaviourOf } from './resolve-agent.ts'

export interface Delegation {
  from: string
  tool: string
  to: string
}

/** The delegations that leave an agent, those of its definition included. A target may not exist. */
export function delegationsOf(project: Project, from: string): Delegation[] {
  return Object.entries(behaviourOf(project, from)?.tools ?? {}).flatMap(([name, tool]) => {
    const to = toolTarget(tool)
    return to === undefined ? [] : [{ from, tool: name, to }]
  })
}

/** Every agent that a run of `start` can reach, itself included, each with its caller on a shortest way there. */
export function reachableAgents(project: Project, start: string): Map<string, string | undefined> {
  const callers = new Map<string, string | undefined>([[start, undefined]])
  for (const agent of callers.keys()) {
    for (const { to } of delegationsOf(project, agent)) if (!callers.has(to)) callers.set(to, agent)
  }
  return callers
}

/** The cycle that a delegation from `from` to `to` would close, as `[from, to, …, from]`. */
export function cycleThrough(project: Project, from: string, to: string): string[] | undefined {
  const callers = reachableAgents(project, to)
  if (!callers.has(from)) return undefined
  const backwards: string[] = []
  for (let agent: string | undefined = from; agent !== undefined; agent = callers.get(agent)) backwards.push(agent)
  return [from, ...backwards.reverse()]
}

export function describeCycle(cycle: string[]): string {
  const shown = cycle.length > 12 ? [...cycle.slice(0, 6), '…', ...cycle.slice(-5)] : cycle
  return `Delegation runs one way, but ${shown.join(' → ')} is a cycle.`
}
