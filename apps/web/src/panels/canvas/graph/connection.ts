import { behaviourOf, cycleIfAttached, describeCycle, type Owner, own, ownerOf, type Project } from '@baton/spec'
import type { CardNode } from './flow-elements.ts'

type Named = Pick<CardNode<'agent' | 'trigger' | 'missing'>, 'type' | 'data'>

export type Connection =
  | { type: 'link'; owner: Owner; target: string; canDelegate: boolean }
  | { type: 'stage'; sequence: string; target: string }
  | { type: 'create'; owner: Owner }
  | { type: 'retarget'; trigger: string; agent: string }
  | { type: 'refused'; reason: string }

/** What holds a new link from this agent. Undefined for an instance whose definition is missing. */
export const attachmentOf = (project: Project, agent: string): Owner | undefined =>
  behaviourOf(project, agent) || own(project.agents, agent)?.kind === 'sequence' ? ownerOf(project, agent) : undefined

/** What it would mean to let go of an edge from `source` over `target`, or over empty canvas. */
export function planConnection(project: Project, source: Named, target: Named | undefined): Connection {
  const refused = (reason: string) => ({ type: 'refused', reason }) as const
  const { name } = source.data
  if (source.type === 'trigger') {
    if (target?.type !== 'agent') return refused('Drop on the agent that this trigger should start.')
    return { type: 'retarget', trigger: name, agent: target.data.name }
  }
  const owner = ownerOf(project, name)
  if (!attachmentOf(project, name)) return refused(`There is no definition named "${owner.name}" to hold the tool.`)
  if (!target) return { type: 'create', owner }
  if (target.type !== 'agent') return refused('Drop on an agent, or on empty canvas to create one.')
  const to = target.data.name
  const isSequence = own(project.agents, name)?.kind === 'sequence'
  // Where even a hand-off would close a cycle, so would a delegation.
  const cycle = cycleIfAttached(project, owner, to, isSequence ? 'stage' : 'handoff')
  if (cycle) return refused(describeCycle(cycle))
  if (isSequence) return { type: 'stage', sequence: name, target: to }
  return { type: 'link', owner, target: to, canDelegate: !cycleIfAttached(project, owner, to) }
}
