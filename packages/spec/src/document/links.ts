import type { Path } from '../problem.ts'
import { referencesFrom } from './entry-references.ts'
import type { Project } from './project.ts'
import { ownerOf } from './resolve-agent.ts'

/** One way in which an agent sets another to work. */
export interface Link {
  kind: 'delegation' | 'handoff' | 'stage'
  from: string
  to: string
  /** The tool's name, or the stage's number, counted from 1. */
  name: string
  /** Where the tool or the stage stands. */
  path: Path
}

/** The links that leave an agent, those of its definition included. A target may not exist. */
export function linksOf(project: Project, from: string): Link[] {
  const links: Link[] = []
  for (const { kind, name: to, path } of referencesFrom(project, ownerOf(project, from))) {
    if (kind === 'stage') links.push({ kind, from, to, name: String(Number(path.at(-1)) + 1), path })
    if (kind === 'delegation' || kind === 'handoff') links.push({ kind, from, to, name: String(path.at(-1)), path })
  }
  return links
}

/** Every agent that a run of `start` can reach, itself included, each with its caller on a shortest way there. */
export function reachableAgents(project: Project, start: string, only?: Link['kind']): Map<string, string | undefined> {
  const callers = new Map<string, string | undefined>([[start, undefined]])
  for (const agent of callers.keys()) {
    for (const { kind, to } of linksOf(project, agent))
      if (kind === (only ?? kind) && !callers.has(to)) callers.set(to, agent)
  }
  return callers
}

/** The cycle that a link would close, as `[from, to, …, from]`. A loop of hand-offs alone is none. */
export function cycleThrough(project: Project, link: Pick<Link, 'kind' | 'from' | 'to'>): string[] | undefined {
  type Visit = { agent: string; delegated: boolean; before?: Visit }
  const visits = new Map<string, Visit>()
  const reach = ({ kind, to }: typeof link, before?: Visit) => {
    const delegated = kind !== 'handoff' || before?.delegated === true
    const key = `${delegated} ${to}`
    if (!visits.has(key)) visits.set(key, { agent: to, delegated, before })
  }
  reach(link)
  for (const visit of visits.values()) for (const next of linksOf(project, visit.agent)) reach(next, visit)
  const backwards: string[] = []
  for (let visit = visits.get(`true ${link.from}`); visit; visit = visit.before) backwards.push(visit.agent)
  return backwards.length > 0 ? [link.from, ...backwards.reverse()] : undefined
}

export function describeCycle(cycle: string[]): string {
  const shown = cycle.length > 12 ? [...cycle.slice(0, 6), '…', ...cycle.slice(-5)] : cycle
  return `Delegation runs one way, but ${shown.join(' → ')} is a cycle.`
}
