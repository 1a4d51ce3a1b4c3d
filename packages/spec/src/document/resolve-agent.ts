import { own } from '../own.ts'
import type { Tool } from '../tools/index.ts'
import type { JsonSchema } from '../types/json-schema.ts'
import type { Behaviour, ModelSettings } from './agent.ts'
import { DEFAULT_MEMORY, defaultMaxIterations } from './defaults.ts'
import { fillPlaceholders } from './placeholders.ts'
import type { Project } from './project.ts'

/** The place in the document that holds an agent's role, instructions and tools. */
export interface Owner {
  section: 'agents' | 'definitions'
  name: string
}

/** An agent as it runs: its definition applied, its parameters and defaults filled in. */
export interface ResolvedAgent {
  name: string
  /** Keys everything stored, and outlives a rename. */
  id: string
  role: string
  instructions: string
  model: ModelSettings | undefined
  /** How many turns it remembers; undefined if it has no memory. */
  memoryTurns: number | undefined
  responseType: JsonSchema | undefined
  maxIterations: number
  parallelTools: boolean
  tools: Record<string, Tool>
}

export function ownerOf(project: Project, agentName: string): Owner {
  const agent = own(project.agents, agentName)
  return agent?.kind === 'instance'
    ? { section: 'definitions', name: agent.definition }
    : { section: 'agents', name: agentName }
}

/** Undefined if the agent, or an instance's definition, does not exist. */
export function behaviourOf(project: Project, agentName: string): Behaviour | undefined {
  const agent = own(project.agents, agentName)
  return agent?.kind === 'instance' ? own(project.definitions, agent.definition) : agent
}

/** Every definition and every agent that is not an instance. */
export function* behaviours(project: Project): Generator<[Owner, Behaviour]> {
  for (const [name, definition] of Object.entries(project.definitions ?? {})) {
    yield [{ section: 'definitions', name }, definition]
  }
  for (const [name, agent] of Object.entries(project.agents ?? {})) {
    if (agent.kind !== 'instance') yield [{ section: 'agents', name }, agent]
  }
}

export function describeAgent(project: Project, agentName: string): string | undefined {
  return own(project.agents, agentName)?.description || behaviourOf(project, agentName)?.description
}

function paramValue(project: Project, agentName: string, param: string): unknown {
  const agent = own(project.agents, agentName)
  if (agent?.kind !== 'instance') return undefined
  return own(agent.params, param) ?? own(own(project.definitions, agent.definition)?.params, param)?.default
}

/** Undefined if the agent, or an instance's definition, does not exist. */
export function resolveAgent(project: Project, name: string): ResolvedAgent | undefined {
  const agent = own(project.agents, name)
  const behaviour = behaviourOf(project, name)
  if (!agent || !behaviour) return undefined
  return {
    name,
    id: agent.id ?? name,
    role: behaviour.role || name,
    instructions: fillPlaceholders(behaviour.instructions ?? '', (placeholder) =>
      placeholder.scope === 'params' ? paramValue(project, name, placeholder.name) : undefined,
    ),
    model: agent.model,
    memoryTurns: agent.memory && (agent.memory.turns ?? DEFAULT_MEMORY.turns),
    responseType: behaviour.responseType,
    maxIterations: behaviour.maxIterations ?? defaultMaxIterations(behaviour),
    parallelTools: behaviour.parallelTools ?? true,
    tools: behaviour.tools ?? {},
  }
}
