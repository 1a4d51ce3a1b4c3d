import { BatonError } from '../baton-error.ts'
import { instancesOf } from '../document/entry-references.ts'
import { cycleThrough, describeCycle, type Link, linksOf, reachableAgents } from '../document/links.ts'
import type { Project } from '../document/project.ts'
import type { Owner } from '../document/resolve-agent.ts'

/** The cycle that a link from `owner` to `target` would close. A definition's tool is a tool of each instance. */
export function cycleIfAttached(
  project: Project,
  owner: Owner,
  target: string,
  kind: Link['kind'] = 'delegation',
): string[] | undefined {
  const callers = owner.section === 'agents' ? [owner.name] : instancesOf(project, owner.name)
  const reachable = reachableAgents(project, target)
  for (const from of callers) {
    const cycle = reachable.has(from) && cycleThrough(project, { kind, from, to: target })
    if (cycle) return cycle
  }
  return undefined
}

export function refuseCycle(cycle: string[] | undefined): void {
  if (cycle) throw new BatonError('delegation-cycle', describeCycle(cycle))
}

/** For edits that give a dangling reference its target, which can close a cycle without adding a tool. */
export function refuseCyclesThrough(project: Project, agents: string[]): void {
  for (const agent of agents) {
    for (const link of linksOf(project, agent)) refuseCycle(cycleThrough(project, link))
  }
}
