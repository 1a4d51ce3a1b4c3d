import { leavingOrder } from '../checks/leaving-order.ts'
import { type Link, linksOf } from '../document/links.ts'
import type { Project } from '../document/project.ts'
import { behaviourOf } from '../document/resolve-agent.ts'
import { own } from '../own.ts'
import { triggerKind } from '../triggers/trigger-kinds.ts'

/** How the agents of a project set each other to work. */
export interface Team {
  /** By the agent that they leave. Without those that cannot be taken: a hidden tool that is no `before` step. */
  links: Map<string, Link[]>
  /** The same links, by the agent that they lead to. */
  callers: Map<string, Link[]>
  /** Each agent after those that it leads to, except where that would close a loop. */
  bottomUp: string[]
}

const teams = new WeakMap<Project, Team>()

function canBeTaken(project: Project, { from, name }: Link): boolean {
  const behaviour = behaviourOf(project, from)
  return !own(behaviour?.tools, name)?.hidden || (behaviour?.before ?? []).some(({ tool }) => tool === name)
}

export function teamOf(project: Project): Team {
  const known = teams.get(project)
  if (known) return known
  const names = Object.keys(project.agents ?? {})
  const links = new Map(names.map((name) => [name, linksOf(project, name).filter((link) => canBeTaken(project, link))]))
  const callers = new Map(names.map((name): [string, Link[]] => [name, []]))
  for (const leaving of links.values()) for (const link of leaving) callers.get(link.to)?.push(link)
  const team = { links, callers, bottomUp: leavingOrder(links).filter((name) => links.has(name)) }
  teams.set(project, team)
  return team
}

/** Adds to `reached` these agents, and every one that they lead to. */
export function reach({ links }: Team, starts: string[], reached = new Set<string>()): Set<string> {
  const queue = [...starts]
  for (const agent of queue) {
    if (reached.has(agent)) continue
    reached.add(agent)
    for (const { to } of links.get(agent) ?? []) queue.push(to)
  }
  return reached
}

export const triggeredAgents = ({ triggers = {} }: Project): string[] =>
  Object.values(triggers).map(({ agent }) => agent)

/** The agents that a person has a conversation with. */
export const chatAgents = ({ triggers = {} }: Project): Set<string> =>
  new Set(Object.values(triggers).flatMap((trigger) => (triggerKind(trigger).converses ? trigger.agent : [])))
