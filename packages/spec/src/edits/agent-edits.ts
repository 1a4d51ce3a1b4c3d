import { BatonError } from '../baton-error.ts'
import { moveDismissals } from '../doctor/dismissals.ts'
import type { Agent, MemorySettings } from '../document/agent.ts'
import type { Position, Project } from '../document/project.ts'
import { deploymentOf, type PlacedStage, stagesOfProject } from '../document/resolve-agent.ts'
import { LIMITS } from '../limits.ts'
import { type PlacedTool, toolsOfProject } from '../tools/call-settings.ts'
import { toolTarget } from '../tools/index.ts'
import { refuseCyclesThrough } from './cycle-guards.ts'
import { keepId, withFreeId } from './identity.ts'
import { removePosition, renamePosition, setPosition } from './layout-edits.ts'
import { assertFreeName, existing, removeEntry, withKeyRenamed } from './named-records.ts'
import { removeTool } from './tool-edits.ts'
import { removeTrigger, retargetTrigger } from './trigger-edits.ts'

export interface AgentReferences {
  tools: PlacedTool[]
  stages: PlacedStage[]
  triggers: string[]
}

/** The tools, stages and triggers that point at an agent, whether it exists or not. */
export function referencesTo(project: Project, agent: string): AgentReferences {
  const tools = [...toolsOfProject(project)].filter(({ tool }) => toolTarget(tool) === agent)
  const triggers = Object.entries(project.triggers ?? {}).filter(([, trigger]) => trigger.agent === agent)
  const stages = [...stagesOfProject(project)].filter(({ stage }) => stage.agent === agent)
  return { tools, stages, triggers: triggers.map(([name]) => name) }
}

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
  const awaiting = referencesTo(project, to)

  const { tools, stages, triggers } = referencesTo(project, from)
  for (const { tool } of tools) Object.assign(tool, { agent: to })
  for (const { stage } of stages) stage.agent = to
  for (const trigger of triggers) retargetTrigger(project, trigger, to)
  for (const test of Object.values(project.tests ?? {})) if (test.agent === from) test.agent = to
  keepId(agent, from, to)
  project.agents = withKeyRenamed(project.agents, from, to)
  renamePosition(project, 'agents', from, to)
  moveDismissals(project, ['agents', from], ['agents', to])
  if (awaiting.tools.length + awaiting.stages.length > 0) refuseCyclesThrough(project, [to])
}

/** Removes the tools, stages and triggers that point at the agent too. */
export function removeAgent(project: Project, name: string): void {
  existing(project.agents, name, 'agent')
  const { tools, triggers } = referencesTo(project, name)
  for (const tool of tools) removeTool(project, tool.owner, tool.name)
  for (const agent of Object.values(project.agents ?? {})) {
    if (agent.kind !== 'sequence' || !agent.stages.some((stage) => stage.agent === name)) continue
    agent.stages = agent.stages.filter((stage) => stage.agent !== name)
  }
  for (const trigger of triggers) removeTrigger(project, trigger)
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
