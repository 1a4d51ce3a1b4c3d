import {
  BatonError,
  DRY_RUN_PROVIDER,
  FORMAT,
  isRecord,
  type PlainAgent,
  ProblemsError,
  type Project,
  readProject,
} from '@baton/spec'
import { asJson } from './as-json.ts'
import { assertKeys } from './assert-keys.ts'
import type { ToolCode } from './program.ts'
import { readProvider } from './read-provider.ts'
import { readType, schemaOf } from './read-type.ts'
import type { AgentConfig, DocumentTool, FunctionTool, ModelChoice, Provider, Schema } from './types.ts'

const KEYS = Object.keys({
  ...{ name: 0, description: 0, role: 0, instructions: 0, model: 0, subAgents: 0, tools: 0, memory: 0 },
  ...{ responseType: 0, maxIterations: 0, parallelTools: 0, toolChoice: 0, before: 0 },
  ...{ variables: 0, connections: 0, functions: 0, guardrails: 0, limits: 0, timeZone: 0 },
} satisfies Record<keyof AgentConfig, 0>)

/** Stands for an agent until its team gives it a name in the document. */
const UNPLACED = 'agent'

/** One agent's share of a document, and what it has that no document can hold. */
export interface Part {
  entry: PlainAgent
  /** The top-level sections that it adds to. */
  shared: Partial<Project>
  /** Those that are given in code: of its model, and then of each fallback. */
  providers: (Provider | undefined)[]
  responseType: Schema | undefined
  /** By tool. `target` is the agent that it leads to, or that agent's name. */
  tools: Map<string, ToolCode & { target: unknown }>
}

function readModel(model: AgentConfig['model']) {
  if (model === DRY_RUN_PROVIDER) return { settings: { provider: model }, providers: [] }
  if (typeof model === 'string') return { settings: { name: model }, providers: [] }
  if (!isRecord(model)) return { settings: model, providers: [] }
  const inCode = (choice: ModelChoice) => (typeof choice?.provider === 'object' ? choice.provider : undefined)
  const placeless = (choice: ModelChoice) => (inCode(choice) ? { ...choice, provider: undefined } : choice)
  const fallbacks: ModelChoice[] | undefined = Array.isArray(model.fallbacks) ? model.fallbacks : undefined
  return {
    settings: { ...placeless(model), ...(fallbacks && { fallbacks: fallbacks.map(placeless) }) },
    providers: [model, ...(fallbacks ?? [])].map(inCode),
  }
}

function readTool(tool: FunctionTool | DocumentTool, subject: string) {
  const given = tool as FunctionTool & { agent?: unknown }
  const isFunction = given?.kind === undefined
  if (isFunction && typeof given?.execute !== 'function') {
    throw new BatonError(
      'invalid-tool',
      `${subject} is not a tool. Write tool({ description, parameters, execute }), or give it a kind.`,
    )
  }
  const { agent: target, parameters, resultType, ...keys } = given
  const written = {
    ...keys,
    // The engine takes it for custom code that may write. The SDK's `Tools` port runs the function in its place.
    ...(isFunction && { kind: 'custom', code: '', execute: undefined, idempotent: keys.idempotent ?? false }),
    ...(target !== undefined && { agent: UNPLACED }),
    parameters: readType(parameters, `${subject}.parameters`),
    resultType: readType(resultType, `${subject}.resultType`),
  }
  const execute = isFunction ? given.execute.bind(given) : undefined
  return { written, code: { target, execute, parameters: schemaOf(parameters), resultType: schemaOf(resultType) } }
}

/** Checks the shape of what `agent()` was given. What depends on its team is checked when that is compiled. */
export function readConfig(config: AgentConfig): Part {
  if (typeof config?.name !== 'string' || !config.name.trim()) {
    throw new BatonError('invalid-name', "An agent needs a name. Write agent({ name: 'support' }).")
  }
  const { name, subAgents, model, memory, responseType, tools: given = {}, ...others } = config
  const { variables, connections, functions, guardrails, limits, timeZone, ...keys } = others
  const subject = `The agent "${name}"`
  assertKeys(config, KEYS, subject)
  if (!isRecord(given)) {
    throw new BatonError('invalid-tool', `${subject} takes its tools by name. Write tools: { lookUp: tool({ … }) }.`)
  }
  const tools = Object.entries(given).map(([key, tool]) => ({ key, ...readTool(tool, `${subject}: tools.${key}`) }))
  const { settings, providers } = readModel(model)
  for (const provider of providers) if (provider) readProvider(name, provider)
  const entry = {
    ...keys,
    model: settings,
    memory: memory === true ? {} : memory || undefined,
    responseType: readType(responseType, `${subject}: responseType`),
    tools: Object.fromEntries(tools.map(({ key, written }) => [key, written])),
  }

  try {
    const document = {
      format: FORMAT,
      name: UNPLACED,
      agents: { [UNPLACED]: entry },
      variables,
      connections,
      functions,
      guardrails,
      limits,
      timeZone,
    }
    const { agents, ...shared } = readProject(asJson(document, `${subject}, apart from a tool's execute,`))
    return {
      entry: agents?.[UNPLACED] as PlainAgent,
      shared,
      providers,
      responseType: schemaOf(responseType),
      tools: new Map(tools.map(({ key, code }) => [key, code])),
    }
  } catch (error) {
    if (!(error instanceof ProblemsError)) throw error
    const problems = error.problems.map((problem) => ({
      ...problem,
      path: problem.path.replace(`agents.${UNPLACED}.`, ''),
    }))
    throw new ProblemsError(problems, `${subject} is wrong:`)
  }
}
