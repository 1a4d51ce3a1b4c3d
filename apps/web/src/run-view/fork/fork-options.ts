import {
  type JsonSchema,
  modelSpanId,
  nearestAgent,
  originOf,
  placeOfCall,
  type RunFile,
  type RunState,
  type Span,
  spanOfKind,
  subAgentSpanId,
} from '@baton/spec'

/** A value that a fork can replace: what it was, and its type where that is known. */
export interface Replaceable {
  value: unknown
  type: JsonSchema
}

export interface ForkOptions {
  /** Absent for a `before` step, whose inputs are all bound, and for a For each stage. */
  input?: Replaceable & { noun: 'Task' | 'Arguments' }
  output: Replaceable
  /** Those that come with the task. */
  files?: RunFile[]
}

const TEXT = { type: 'string' }

export function forkOptions(state: RunState, chosen: Span): ForkOptions {
  const span = chosen.kind === 'approval' ? (state.spans.get(chosen.parentId ?? '') ?? chosen) : chosen
  const delegate = spanOfKind(state, 'agent', subAgentSpanId(span.id))
  if (span.kind === 'tool' && !delegate) {
    const response = spanOfKind(state, 'model', modelSpanId(span.parentId ?? '', placeOfCall(span.id)?.iteration ?? 0))
    const type = response?.tools.find(({ name }) => name === span.name)?.parameters ?? {}
    const hasArguments =
      response && Object.keys({ ...(type.properties as object), ...(span.arguments as object) }).length > 0
    return {
      input: hasArguments ? { noun: 'Arguments', value: span.arguments, type } : undefined,
      output: { value: span.output ?? '', type: {} },
    }
  }
  const agent = delegate ?? nearestAgent(state, span.id)
  if (agent?.forEach) return { output: { value: agent.output, type: { type: 'array' } } }
  return {
    input: agent && { noun: 'Task', value: originOf(state, agent).task, type: TEXT },
    output: { value: agent?.output, type: agent?.answerType ?? TEXT },
    files: agent && originOf(state, agent).files,
  }
}
