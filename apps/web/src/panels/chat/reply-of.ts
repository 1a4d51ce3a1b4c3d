import { replyingCall } from '@baton/spec'
import type { RunLog } from '../../run-view/feed/run-log.ts'

/** The run's answer, or as much of it as has come. Half an answer that ended in a failure is not shown. */
export function replyOf(log: RunLog): unknown {
  const { state } = log
  if (state.status === 'completed') return state.output
  const call = replyingCall(state)
  if (!call || state.status === 'failed') return undefined
  return log.textOf(call) || undefined
}
