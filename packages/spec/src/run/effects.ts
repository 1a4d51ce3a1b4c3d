import { writeJson } from '../json/json.ts'
import type { Effect } from './events.ts'
import { lineage, type RunState, spanOfKind, type ToolSpan } from './run-state.ts'
import { ellipsize } from './shorten.ts'
import { approvalSpanId, isBelow, placeOfCall, subAgentSpanId } from './span-ids.ts'

const MAX_CHARS = 300
const MAX_TOLD = 50

const brief = (value: unknown) => ellipsize(writeJson(value) ?? '', MAX_CHARS)

function effectOf(state: RunState, call: ToolSpan): Effect {
  const edited = spanOfKind(state, 'approval', approvalSpanId(call.id))?.decision?.arguments
  const isDone = call.status === 'completed'
  const caller = spanOfKind(state, 'agent', call.parentId)
  const isBeforeStep = placeOfCall(call.id)?.iteration === 0
  const isOver = state.status === 'failed' || state.status === 'cancelled'
  // An agent with memory remembers what it has completed. One without it is started afresh for the next message.
  const forgets = (status: string, hasMemory: boolean) =>
    status === 'completed' ? isOver && !hasMemory : status === 'failed' || status === 'cancelled'
  return {
    tool: call.name,
    // Not its bound inputs, which no model may see.
    arguments: brief(edited ?? call.arguments),
    isDone,
    result: isDone && caller && !isBeforeStep ? { agentId: caller.agentId, text: brief(call.output) } : undefined,
    agentIds: [...lineage(state, call.id)].flatMap((span) =>
      span.kind === 'agent' && forgets(span.status, span.memory !== undefined) ? span.agentId : [],
    ),
  }
}

/** A call that was worth an approval counts, whatever its tool says of itself. A delegation only leads to others. */
function hasActed(state: RunState, call: ToolSpan): boolean {
  const wasApproved = spanOfKind(state, 'approval', approvalSpanId(call.id))?.decision?.decision === 'approve'
  return call.dispatched ?? (wasApproved && call.status === 'completed' && !state.spans.has(subAgentSpanId(call.id)))
}

/** The side effects that a run has begun, or those below one of its steps. */
export const effectsOf = (state: RunState, below?: string): Effect[] =>
  [...state.spans.values()].flatMap((span) =>
    span.kind === 'tool' && hasActed(state, span) && (!below || isBelow(span.id, below)) ? effectOf(state, span) : [],
  )

/** Those of this run and of the unanswered ones before it that pass `test`, if any do. */
export function knownEffects(state: RunState, test: (effect: Effect) => boolean): Effect[] | undefined {
  const effects = [...state.unanswered, ...effectsOf(state)].filter(test)
  return effects.length > 0 ? effects.slice(-MAX_TOLD) : undefined
}

/** For a model, after a sentence that says what ended early. `reader` is the id of its agent. */
export function describeEffects(effects: Effect[], reader?: string): string {
  const lines = effects.slice(-MAX_TOLD).map(({ tool, arguments: args, isDone, result }) => {
    const returned = result && result.agentId === reader ? `, and returned ${result.text}` : ''
    return `- ${tool} ${args} ${isDone ? 'was done' : 'may have taken effect'}${returned}`
  })
  if (effects.length > MAX_TOLD) lines.unshift(`- ${effects.length - MAX_TOLD} earlier calls`)
  return ['These calls had been made by then, and must not be made again by mistake:', ...lines].join('\n')
}
