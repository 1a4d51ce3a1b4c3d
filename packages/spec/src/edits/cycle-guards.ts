import { BatonError } from '../baton-error.ts'
import { cycleThrough, delegationsOf, describeCycle, reachableAgents } from '../document/delegations.ts'
import type { Project } from '../document/project.ts'
import type { Owner } from '../document/resolve-agent.ts'

export function instancesOf(project: Project, definition: string): string[] {
  return Object.entries(project.agents ?? {})
    .filter(([, agent]) => agent.kind === 'instance' && agent.definition === definition)
    .map(([name]) => name)
}

/** The cycle that a tool of `owner` calling `target` would close. A definition's tool is a tool of each instance. */
export function cycleIfAttached(project: Project, owner: Owner, target: string): string[] | undefined {
  const callers = owner.section === 'agents' ? [owner.name] : instancesOf(project, owner.name)
  const reachable = reachableAgents(project, target)
  const caller = callers.find((name) => reachable.has(name))
  return caller === undefined ? undefined : cycleThrough(project, caller, target)
}

export function refuseCycle(cycle: string[] | undefined): void {
  if (cycle) throw new BatonError('delegation-cycle', describeCycle(cycle))
}

/** For edits that give a dangling reference its target, which can close a cycle without adding a tool. */
export function refuseCyclesThrough(project: Project, agents: string[]): void {
  for (const agent of agents) {
    for (const { to } of delegationsOf(project, agent)) refuseCycle(cycleThrough(project, agent, to))
  }
}
