import { own } from '../own.ts'
import type { Tool } from '../tools/index.ts'
import type { JsonSchema } from '../types/json-schema.ts'
import type { Behaviour, MemorySettings, ModelSettings } from './agent.ts'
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
  params: Record<string, unknown>
  memory: Required<MemorySettings> | undefined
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

/** A definition's parameters, each with the given value or else its default. */
export function paramValues(project: Project, owner: Owner, given?: Record<string, unknown>): Record<string, unknown> {
  const params = Object.entries((owner.section === 'definitions' && own(project.definitions, owner.name)?.params) || {})
  return Object.fromEntries(params.map(([name, param]) => [name, own(given, name) ?? param.default]))
}

/** Undefined if the agent, or an instance's definition, does not exist. */
export function resolveAgent(project: Project, name: string): ResolvedAgent | undefined {
  const agent = own(project.agents, name)
  const behaviour = behaviourOf(project, name)
  if (!agent || !behaviour) return undefined
  const params = paramValues(project, ownerOf(project, name), agent.kind === 'instance' ? agent.params : undefined)
  return {
    name,
    params,
    id: agent.id ?? name,
    role: behaviour.role || name,
    instructions: fillPlaceholders(behaviour.instructions ?? '', (placeholder) =>
      placeholder.scope === 'params' ? own(params, placeholder.name) : undefined,
    ),
    model: agent.model,
    memory: agent.memory && { ...DEFAULT_MEMORY, ...agent.memory },
    responseType: behaviour.responseType,
    maxIterations: behaviour.maxIterations ?? defaultMaxIterations(behaviour),
    parallelTools: behaviour.parallelTools ?? true,
    tools: behaviour.tools ?? {},
  }
}
