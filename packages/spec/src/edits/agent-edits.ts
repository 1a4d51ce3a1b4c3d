import { BatonError } from '../baton-error.ts'
import { moveDismissals } from '../doctor/dismissals.ts'
import type { Agent, MemorySettings } from '../document/agent.ts'
import { referencesTo } from '../document/entry-references.ts'
import type { Position, Project } from '../document/project.ts'
import { deploymentOf } from '../document/resolve-agent.ts'
import { LIMITS } from '../limits.ts'
import { own } from '../own.ts'
import { refuseCyclesThrough } from './cycle-guards.ts'
import { keepId, withFreeId } from './identity.ts'
import { removePosition, renamePosition, setPosition } from './layout-edits.ts'
import { assertFreeName, existing, removeEntry, withKeyRenamed } from './named-records.ts'
import { removeTool } from './tool-edits.ts'
import { removeTrigger, retargetTrigger } from './trigger-edits.ts'

export function addAgent(project: Project, name: string, agent: Agent, position?: Position): void {
  assertFreeName(project.agents, name, 'an agent')
  if (Object.keys(project.agents ?? {}).length >= LIMITS.agents) {
    const message = `A project can have at most ${LIMITS.agents.toLocaleString('en')} agents. Split it into several projects.`
    throw new BatonError('too-many-agents', message)
  }
  project.agents ??= {}
  project.agents[name] = withFreeId(agent, name, project.agents)
  refuseCyclesThrough(project, [name])
  if (position) setPosition(project, 'agents', name, position)
}

/** Updates every reference, and writes out the old id and trigger paths, so that no memory is lost and no URL moves. */
export function renameAgent(project: Project, from: string, to: string): void {
  const agent = existing(project.agents, from, 'agent')
  if (from === to) return
  assertFreeName(project.agents, to, 'an agent')
  const isAwaited = referencesTo(project, 'agents', to).some(({ kind }) => kind !== 'trigger' && kind !== 'test')

  for (const reference of referencesTo(project, 'agents', from)) {
    if (reference.kind === 'trigger') retargetTrigger(project, reference.from.name, to)
    else reference.rename(to)
  }
  keepId(agent, from, to)
  project.agents = withKeyRenamed(project.agents, from, to)
  renamePosition(project, 'agents', from, to)
  moveDismissals(project, ['agents', from], ['agents', to])
  if (isAwaited) refuseCyclesThrough(project, [to])
}

/** Removes the tools, stages and triggers that point at the agent too. */
export function removeAgent(project: Project, name: string): void {
  existing(project.agents, name, 'agent')
  // From the last, so that the stages before it keep their indexes.
  for (const { from, path } of referencesTo(project, 'agents', name).reverse()) {
    const holder = from.section === 'agents' ? own(project.agents, from.name) : undefined
    if (from.section === 'triggers') removeTrigger(project, from.name)
    else if (holder?.kind === 'sequence') holder.stages.splice(Number(path.at(-1)), 1)
    else if (from.section !== 'tests')
      removeTool(project, { section: from.section, name: from.name }, String(path.at(-1)))
  }
  removeEntry(project, 'agents', name)
  removePosition(project, 'agents', name)
  moveDismissals(project, ['agents', name])
}

export function giveMemory(project: Project, name: string, memory: MemorySettings): void {
  const agent = deploymentOf(project, name)
  if (!agent)
    throw new BatonError('unknown-agent', `There is no agent named "${name}". It may have been renamed or deleted.`)
  agent.memory = memory
}

/** The definition's tools become the agent's, so this refuses one whose tools lead back to it. */
export function baseOnDefinition(project: Project, name: string, definition: string): void {
  Object.assign(existing(project.agents, name, 'agent'), { definition })
  refuseCyclesThrough(project, [name])
}
