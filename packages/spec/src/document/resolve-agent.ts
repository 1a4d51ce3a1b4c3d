import { own } from '../own.ts'
import type { Path } from '../problem.ts'
import type { Tool } from '../tools/index.ts'
import type { JsonSchema } from '../types/json-schema.ts'
import type {
  BeforeStep,
  Behaviour,
  Instance,
  InstructionBlock,
  MemorySettings,
  ModelSettings,
  PlainAgent,
  Stage,
} from './agent.ts'
import { DEFAULT_MEMORY, defaultMaxIterations } from './defaults.ts'
import type { Project } from './project.ts'

/** The place in the document that holds an agent's role, instructions and tools. */
export interface Owner {
  section: 'agents' | 'definitions'
  name: string
}

/** An agent as it runs: its definition applied and its defaults filled in. */
export interface ResolvedAgent {
  name: string
  /** Keys everything stored, and outlives a rename. */
  id: string
  role: string
  /** With their placeholders, which are filled before each model call. */
  instructions: InstructionBlock[]
  before: BeforeStep[]
  model: ModelSettings | undefined
  params: Record<string, unknown>
  memory: Required<MemorySettings> | undefined
  responseType: JsonSchema | undefined
  maxIterations: number
  parallelTools: boolean
  toolChoice: NonNullable<Behaviour['toolChoice']>
  tools: Record<string, Tool>
}

export function ownerOf(project: Project, agentName: string): Owner {
  const agent = own(project.agents, agentName)
  return agent?.kind === 'instance'
    ? { section: 'definitions', name: agent.definition }
    : { section: 'agents', name: agentName }
}

/** Undefined for a sequence, and if the agent or an instance's definition does not exist. */
export function behaviourOf(project: Project, agentName: string): Behaviour | undefined {
  const agent = deploymentOf(project, agentName)
  return agent?.kind === 'instance' ? own(project.definitions, agent.definition) : agent
}

/** What holds an agent's model and memory. Undefined for a sequence, which has neither. */
export function deploymentOf(project: Project, agentName: string): PlainAgent | Instance | undefined {
  const agent = own(project.agents, agentName)
  return agent?.kind === 'sequence' ? undefined : agent
}

export function instructionBlocks({ instructions = '' }: Pick<Behaviour, 'instructions'>): InstructionBlock[] {
  if (typeof instructions !== 'string') return instructions
  return instructions ? [{ text: instructions }] : []
}

interface PlacedStage {
  sequence: string
  stage: Stage
  /** All of its sequence's, among which it is at `index`. */
  stages: Stage[]
  index: number
  path: Path
}

export function* stagesOfProject(project: Project): Generator<PlacedStage> {
  for (const [sequence, agent] of Object.entries(project.agents ?? {})) {
    if (agent.kind !== 'sequence') continue
    for (const [index, stage] of agent.stages.entries()) {
      yield { sequence, stage, stages: agent.stages, index, path: ['agents', sequence, 'stages', index] }
    }
  }
}

/** Every definition and every plain agent. */
export function* behaviours(project: Project): Generator<[Owner, Behaviour]> {
  for (const [name, definition] of Object.entries(project.definitions ?? {})) {
    yield [{ section: 'definitions', name }, definition]
  }
  for (const [name, agent] of Object.entries(project.agents ?? {})) {
    if (agent.kind !== 'instance' && agent.kind !== 'sequence') yield [{ section: 'agents', name }, agent]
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

/** Undefined where `behaviourOf` is. */
export function resolveAgent(project: Project, name: string): ResolvedAgent | undefined {
  const agent = deploymentOf(project, name)
  const behaviour = behaviourOf(project, name)
  if (!agent || !behaviour) return undefined
  const params = paramValues(project, ownerOf(project, name), agent.kind === 'instance' ? agent.params : undefined)
  return {
    name,
    params,
    id: agent.id ?? name,
    role: behaviour.role || name,
    instructions: instructionBlocks(behaviour),
    before: behaviour.before ?? [],
    model: agent.model,
    memory: agent.memory && { ...DEFAULT_MEMORY, ...agent.memory },
    responseType: behaviour.responseType,
    maxIterations: behaviour.maxIterations ?? defaultMaxIterations(behaviour),
    parallelTools: behaviour.parallelTools ?? true,
    toolChoice: behaviour.toolChoice ?? 'auto',
    tools: behaviour.tools ?? {},
  }
}
