import { type AgentSpan, type RunState, spanOfKind } from './run-state.ts'
import { stageSpanId } from './span-ids.ts'

/** The agent where a chain of hand-offs began, which has its memory. An agent that nobody handed to is its own. */
export const originOf = (state: RunState, agent: AgentSpan): AgentSpan =>
  (agent.handedBy && spanOfKind(state, 'agent', agent.parentId)) || agent

/** The agents of an invocation so far, in order: the one where it began, and each that took over. */
export function chainOf(state: RunState, agent: AgentSpan): AgentSpan[] {
  const origin = originOf(state, agent)
  const below = origin.childIds.flatMap((id) => spanOfKind(state, 'agent', id) ?? [])
  return [origin, ...below.filter((span) => span.handedBy)]
}

/** The agent whose answer will be that of `agent`, as far as the log goes. Undefined until a last stage has started. */
export function answeringAgent(state: RunState, agent: AgentSpan): AgentSpan | undefined {
  const last = chainOf(state, agent).at(-1) ?? agent
  if (!last.stages) return last
  const stage = spanOfKind(state, 'agent', stageSpanId(last.id, last.stages.length))
  return stage && answeringAgent(state, stage)
}
