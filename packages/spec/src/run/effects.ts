import { writeJson } from '../json/json.ts'
import { originOf } from './chain.ts'
import type { ConversationState, Effect } from './events.ts'
import { type AgentSpan, endedEarly, lineage, type RunState, spanOfKind, type ToolSpan } from './run-state.ts'
import { ellipsize } from './shorten.ts'
import { approvalSpanId, itemAround, placeOfCall, subAgentSpanId } from './span-ids.ts'

const MAX_CHARS = 300
const MAX_TASK_CHARS = 1_000
const MAX_TOLD = 50

const brief = (value: unknown) => ellipsize(writeJson(value) ?? '', MAX_CHARS)

/** A result may have megabytes, and is looked at again after each later side effect of its run. */
const briefResults = new WeakMap<ToolSpan, string>()

function briefResult(call: ToolSpan): string {
  const text = briefResults.get(call) ?? brief(call.output)
  briefResults.set(call, text)
  return text
}

/** `forgets` says which of the invocations above the call will know nothing of it. */
function effectOf(state: RunState, call: ToolSpan, forgets: (invocation: AgentSpan) => boolean): Effect {
  const edited = spanOfKind(state, 'approval', approvalSpanId(call.id))?.decision?.arguments
  const isDone = call.status === 'completed'
  const caller = spanOfKind(state, 'agent', call.parentId)
  const wasRead = isDone && caller && placeOfCall(call.id)?.iteration !== 0
  return {
    tool: call.name,
    // Not its bound inputs, which no model may see.
    arguments: brief(edited ?? call.arguments),
    isDone,
    result: wasRead ? { agentId: originOf(state, caller).agentId, text: briefResult(call) } : undefined,
    // A sequence has no model, and an agent that takes over reads what the first of its chain is told.
    untold: [...lineage(state, call.id)].flatMap((span) =>
      span.kind === 'agent' && !span.stages && !span.forEach && !span.handedBy && forgets(span)
        ? { agentId: span.agentId, task: ellipsize(span.task, MAX_TASK_CHARS) }
        : [],
    ),
  }
}

/** A call that was worth an approval counts, whatever its tool says of itself. A delegation only leads to others. */
export function hasActed(state: RunState, call: ToolSpan): boolean {
  const wasApproved = spanOfKind(state, 'approval', approvalSpanId(call.id))?.decision?.decision === 'approve'
  return call.dispatched ?? (wasApproved && call.status === 'completed' && !state.spans.has(subAgentSpanId(call.id)))
}

function actedBelow(state: RunState, spanId: string): ToolSpan[] {
  const below = [...(state.spans.get(spanId)?.childIds ?? [])]
  for (const id of below) for (const child of state.spans.get(id)?.childIds ?? []) below.push(child)
  return below.flatMap((id) => spanOfKind(state, 'tool', id) ?? []).filter((call) => hasActed(state, call))
}

/** The side effects that a run has begun, or those below one of its steps. */
export const effectsOf = (state: RunState, below?: string): Effect[] =>
  (below ? actedBelow(state, below) : state.acted).map((call) =>
    effectOf(state, call, ({ status }) => endedEarly(status)),
  )

export const isUntold = ({ untold }: Effect, reader: string): boolean =>
  untold.some(({ agentId }) => agentId === reader)

/**
 * Those of this run and those that earlier ones have left, if any pass `test`. A step inside an item hears of no other
 * item's: only of its own, and of earlier ones for the same `task`.
 */
export function knownEffects(
  state: RunState,
  { spanId, task }: { spanId: string; task: string },
  test: (effect: Effect) => boolean,
): Effect[] | undefined {
  const item = itemAround(spanId)
  const isSameTask = ({ untold }: Effect) => untold.some((reader) => reader.task === ellipsize(task, MAX_TASK_CHARS))
  const earlier = (state.conversation.unanswered ?? []).filter((effect) => !item || isSameTask(effect))
  const effects = [...earlier, ...effectsOf(state, item)].filter(test)
  return effects.length > 0 ? effects.slice(-MAX_TOLD) : undefined
}

/**
 * What the conversation's next run starts from if this one gets no further. A cancel or a crash ends a run from outside,
 * so an invocation that is still at work counts as one that has failed.
 */
export function carriedState(state: RunState): ConversationState {
  const { unanswered: earlier = [], ...conversation } = state.conversation
  const isAnswered = state.status === 'completed'
  // Without memory, an agent is done with its work only once the message has had its answer.
  const isSettled = (span: AgentSpan) => span.status === 'completed' && (isAnswered || span.memory !== undefined)
  const told = state.told.filter(isSettled)
  const wasTold = (effect: Effect, agentId: string) =>
    told.some(
      (span) =>
        span.agentId === agentId &&
        span.unanswered?.some(({ tool, arguments: args }) => tool === effect.tool && args === effect.arguments),
    )
  const own = (isAnswered ? state.acted : state.acted.slice(-MAX_TOLD)).map((call) =>
    effectOf(state, call, (span) => !isSettled(span)),
  )
  const unanswered = [...earlier, ...own]
    .map((effect) => ({ ...effect, untold: effect.untold.filter(({ agentId }) => !wasTold(effect, agentId)) }))
    .filter(({ untold }) => !isAnswered || untold.length > 0)
    .slice(-MAX_TOLD)
  return unanswered.length > 0 ? { ...conversation, unanswered } : conversation
}

/** The effects with nothing left for one agent to be told, or for any. An approver still hears of them. */
export function keptFrom(effects: Effect[], agentId: string | undefined): Effect[] {
  const isOther = (reader: { agentId: string }) => agentId !== undefined && reader.agentId !== agentId
  return effects.map(({ result, untold, ...effect }) => ({
    ...effect,
    result: result && isOther(result) ? result : undefined,
    untold: untold.filter(isOther),
  }))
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

/** What an agent is told of its own earlier invocations: what they had been asked, and what they did. */
export function describeUnanswered(effects: Effect[], reader: string): string {
  const tasks = effects.flatMap(({ untold }) => untold.flatMap(({ agentId, task }) => (agentId === reader ? task : [])))
  const asked = [...new Set(tasks)].map((task) => writeJson(task)).join(', and then ')
  return `Your earlier work ended before it was answered. You had been asked ${asked}. ${describeEffects(effects, reader)}`
}
