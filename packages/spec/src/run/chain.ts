import { toolCallsOf } from './messages.ts'
import { type AgentSpan, type ModelSpan, modelCallsOf, type RunState, spanOfKind } from './run-state.ts'
import { ROOT_SPAN_ID, stageSpanId } from './span-ids.ts'

/** The agent where a chain of hand-offs began, which has its memory. An agent that nobody handed to is its own. */
export const originOf = (state: RunState, agent: AgentSpan): AgentSpan =>
  (agent.handedBy && spanOfKind(state, 'agent', agent.parentId)) || agent

/** The agents of an invocation so far, in order: the one where it began, and each that took over. */
export function chainOf(state: RunState, agent: AgentSpan): AgentSpan[] {
  const origin = originOf(state, agent)
  if (origin.forEach) return [origin]
  const below = origin.childIds.flatMap((id) => spanOfKind(state, 'agent', id) ?? [])
  return [origin, ...below.filter((span) => span.handedBy)]
}

/** The agent whose answer will be that of `agent`, as far as the log goes. Undefined until a last stage has started, and for a list of answers. */
export function answeringAgent(state: RunState, agent: AgentSpan): AgentSpan | undefined {
  const last = chainOf(state, agent).at(-1) ?? agent
  if (last.forEach) return undefined
  if (!last.stages) return last
  const stage = spanOfKind(state, 'agent', stageSpanId(last.id, last.stages.length))
  return stage && answeringAgent(state, stage)
}

/** The agent whose text the user gets: never a specialist, nor a stage before the last. */
export function replyingAgent(state: RunState): AgentSpan | undefined {
  const root = spanOfKind(state, 'agent', ROOT_SPAN_ID)
  return root && answeringAgent(state, root)
}

/** That agent's latest model call, unless it calls a tool or has to. A typed answer is of no use until it has been checked. */
export function replyingCall(state: RunState): ModelSpan | undefined {
  const agent = replyingAgent(state)
  const call = agent && !agent.answerType ? modelCallsOf(state, agent).at(-1) : undefined
  return call && !call.toolChoice && toolCallsOf(call.message).length === 0 ? call : undefined
}
