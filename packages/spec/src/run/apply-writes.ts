import { memoKey, type RunState, spanOfKind, type ToolSpan } from './run-state.ts'

/** Folds in what a call wrote. `state.conversation` is replaced, never changed, so that a change to it shows. */
export function applyWrites(state: RunState, tool: ToolSpan): void {
  const agent = spanOfKind(state, 'agent', tool.parentId)
  if (!agent || !tool.writes) return
  const { context, memo } = tool.writes
  for (const [key, value] of Object.entries(context?.set ?? {})) {
    // An assignment to `__proto__` would set no key.
    Object.defineProperty(agent.context, key, { value, enumerable: true, writable: true, configurable: true })
  }
  for (const key of context?.removed ?? []) delete agent.context[key]
  if (memo !== undefined) {
    const key = memoKey(agent, tool)
    const { [key]: _, ...others } = state.conversation.memos
    state.conversation = { ...state.conversation, memos: memo === null ? others : { ...others, [key]: memo } }
  }
}
