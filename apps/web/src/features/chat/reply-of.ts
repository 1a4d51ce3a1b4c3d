import { modelCallsOf, ROOT_SPAN_ID, spanOfKind } from '@baton/spec'
import type { RunLog } from '../runs/run-log.ts'

/** The run's answer, or as much of it as has come. Half an answer that ended in a failure is not shown. */
export function replyOf(log: RunLog): unknown {
  const { state } = log
  if (state.status === 'completed') return state.output
  const agent = spanOfKind(state, 'agent', ROOT_SPAN_ID)
  // A typed answer streams as JSON, which is of no use until it is whole and has been checked.
  if (!agent || agent.answerType || state.status === 'failed') return undefined
  const call = modelCallsOf(state, agent).at(-1)
  return call && !call.message?.toolCalls?.length ? log.textOf(call) || undefined : undefined
}
