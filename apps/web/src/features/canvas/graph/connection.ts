import { behaviourOf, cycleIfAttached, describeCycle, type Owner, ownerOf, type Project } from '@baton/spec'
import type { CardNode } from './flow-elements.ts'

type Named = Pick<CardNode<'agent' | 'trigger' | 'missing'>, 'type' | 'data'>

export type Connection =
  | { type: 'delegate'; owner: Owner; target: string }
  | { type: 'create'; owner: Owner }
  | { type: 'retarget'; trigger: string; agent: string }
  | { type: 'refused'; reason: string }

/** What it would mean to let go of an edge from `source` over `target`, or over empty canvas. */
export function planConnection(project: Project, source: Named, target: Named | undefined): Connection {
  const refused = (reason: string) => ({ type: 'refused', reason }) as const
  const { name } = source.data
  if (source.type === 'trigger') {
    if (target?.type !== 'agent') return refused('Drop on the agent that this trigger should start.')
    return { type: 'retarget', trigger: name, agent: target.data.name }
  }
  const owner = ownerOf(project, name)
  if (!behaviourOf(project, name)) return refused(`There is no definition named "${owner.name}" to hold the tool.`)
  if (!target) return { type: 'create', owner }
  if (target.type !== 'agent') return refused('Drop on an agent, or on empty canvas to create one.')
  const cycle = cycleIfAttached(project, owner, target.data.name)
  return cycle ? refused(describeCycle(cycle)) : { type: 'delegate', owner, target: target.data.name }
}
