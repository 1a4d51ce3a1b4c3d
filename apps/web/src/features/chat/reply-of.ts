import {
  type AgentSpan,
  answeringAgent,
  modelCallsOf,
  ROOT_SPAN_ID,
  type RunState,
  spanOfKind,
  toolCallsOf,
} from '@baton/spec'
import type { RunLog } from '../runs/run-log.ts'

/** The agent whose text the user gets: never a specialist, nor a stage before the last. */
export function replyingAgent(state: RunState): AgentSpan | undefined {
  const root = spanOfKind(state, 'agent', ROOT_SPAN_ID)
  return root && answeringAgent(state, root)
}

/** The run's answer, or as much of it as has come. Half an answer that ended in a failure is not shown. */
export function replyOf(log: RunLog): unknown {
  const { state } = log
  if (state.status === 'completed') return state.output
  const agent = replyingAgent(state)
  // A typed answer streams as JSON, which is of no use until it is whole and has been checked.
  if (!agent || agent.answerType || state.status === 'failed') return undefined
  const call = modelCallsOf(state, agent).at(-1)
  // What a model writes beside a call, or where it had to make one, is not its answer.
  if (!call || call.toolChoice || toolCallsOf(call.message).length > 0) return undefined
  return log.textOf(call) || undefined
}
