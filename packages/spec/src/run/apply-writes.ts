import { own } from '../own.ts'
import type { ConversationState, ToolWrites, VariableWrite } from './events.ts'
import { type AgentSpan, lineage, memoKey, type RunState, spanOfKind, type ToolSpan } from './run-state.ts'
import { isWithin, itemAround, parentSpanId } from './span-ids.ts'

export function withVariables(conversation: ConversationState, writes: VariableWrite[]): ConversationState {
  const written = Object.fromEntries(writes.map(({ id, value }) => [id, value]))
  return { ...conversation, variables: { ...conversation.variables, ...written } }
}

const itemOf = (state: RunState, spanId: string) => spanOfKind(state, 'agent', itemAround(spanId) ?? null)

export function applyVariables(state: RunState, tool: ToolSpan, writes: VariableWrite[]): void {
  for (const span of lineage(state, tool.id)) {
    if (span.kind === 'agent' && span.item && span.apart) span.apart = withVariables(span.apart, writes)
  }
  tool.variables = writes.map((write) => ({ ...write, previous: own(state.conversation.variables, write.id) }))
  state.conversation = withVariables(state.conversation, writes)
  const { forkOf } = state
  if (forkOf?.lateWrites)
    forkOf.lateWrites = forkOf.lateWrites.filter(({ id }) => !writes.some((write) => write.id === id))
}

/** The stored values of the variables as one step reads them. Only in an item or a fork do they differ from the conversation's. */
export function variablesFor(state: RunState, spanId: string): ConversationState['variables'] {
  const { conversation, forkOf, spans } = state
  const itemId = itemAround(spanId)
  // An item's task is written before it has a span.
  const holder = itemId && (itemOf(state, itemId) ?? spanOfKind(state, 'agent', parentSpanId(itemId)))
  if (holder) return holder.apart?.variables
  const unseen = forkOf?.lateWrites?.filter(({ within, until }) => isWithin(spanId, within) && !spans.has(until))
  if (!unseen?.length) return conversation.variables
  const then = Object.fromEntries(unseen.reverse().map(({ id, previous }) => [id, previous]))
  return { ...conversation.variables, ...then }
}

/** What the same tool of the same agent last wrote as its memo, in this item or else in the conversation. */
export const memoFor = (state: RunState, agent: AgentSpan, tool: ToolSpan): unknown =>
  own((itemOf(state, tool.id)?.apart ?? state.conversation).memos, memoKey(agent, tool))

export function applySticky(state: RunState, { agentId }: AgentSpan, target: string | null): void {
  const { [agentId]: _, ...others } = state.conversation.sticky ?? {}
  state.conversation = { ...state.conversation, sticky: target === null ? others : { ...others, [agentId]: target } }
}

/** The changes that a call may make to a context. A signed-in caller's `user` is out of every tool's reach. */
export function allowedChanges(state: RunState, changes: ToolWrites['context']) {
  const isWritable = (key: string) => !state.signedIn || key !== 'user'
  return {
    set: Object.fromEntries(Object.entries(changes?.set ?? {}).filter(([key]) => isWritable(key))),
    removed: (changes?.removed ?? []).filter(isWritable),
  }
}

/** Folds in what a call wrote. `state.conversation` is replaced, never changed, so that a change to it shows. */
export function applyWrites(state: RunState, tool: ToolSpan): void {
  const agent = spanOfKind(state, 'agent', tool.parentId)
  if (!agent || !tool.writes) return
  const { context, memo } = tool.writes
  const { set, removed } = allowedChanges(state, context)
  for (const [key, value] of Object.entries(set)) {
    // An assignment to `__proto__` would set no key.
    Object.defineProperty(agent.context, key, { value, enumerable: true, writable: true, configurable: true })
  }
  for (const key of removed) delete agent.context[key]
  if (memo !== undefined) {
    const key = memoKey(agent, tool)
    const item = itemOf(state, tool.id)
    const { [key]: _, ...others } = (item?.apart ?? state.conversation).memos
    const memos = memo === null ? others : { ...others, [key]: memo }
    if (item) item.apart = { ...item.apart, memos }
    else state.conversation = { ...state.conversation, memos }
  }
}
