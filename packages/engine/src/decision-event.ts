import { isDeepStrictEqual } from 'node:util'
import {
  BatonError,
  checkArguments,
  type Decision,
  fillSummary,
  fitShown,
  isRecord,
  type NewEvent,
  newEvent,
  pendingApprovals,
  type RunState,
  spanOfKind,
} from '@baton/spec'

/** The decision that is made for an approval whose time is up. */
export const TIMED_OUT: Decision = { decision: 'reject', reason: 'Nobody decided in time.', by: 'time-out' }

/** The event that records a decision. Throws unless the approval is pending and any edited arguments fit the tool. */
export function decisionEvent(state: RunState, approvalId: string, decision: Decision): NewEvent<'approval.decided'> {
  const approval = pendingApprovals(state).find((span) => span.approvalId === approvalId)
  if (!approval) {
    throw new BatonError('already-decided', 'This approval has been decided already, or its call has ended.')
  }
  if (decision !== TIMED_OUT && approval.expiresAt && Date.parse(approval.expiresAt) <= Date.now()) {
    throw new BatonError('already-decided', 'This approval has timed out, which rejects it.')
  }
  const edited = decision.decision === 'approve' ? fitShown(approval.parameters, decision.arguments) : undefined
  if (edited !== undefined && approval.begunWith !== undefined) {
    const message = `This fork goes on inside ${approval.name}, so its arguments cannot be edited. Fork from that call instead.`
    throw new BatonError('invalid-arguments', message)
  }
  const fault =
    edited !== undefined && (isRecord(edited) ? checkArguments(approval.parameters, edited) : 'they must be an object')
  if (fault) throw new BatonError('invalid-arguments', `The edited arguments do not fit ${approval.name}: ${fault}.`)
  // A call that a fork goes on inside keeps the edit that it began with.
  const written = spanOfKind(state, 'tool', approval.parentId)?.arguments
  const kept = decision.decision === 'approve' && !isDeepStrictEqual(approval.arguments, written)
  const changed = kept ? approval.arguments : edited
  return newEvent('approval.decided', approval.id, {
    ...decision,
    approvalId,
    arguments: changed,
    summary: changed === undefined ? undefined : fillSummary(approval.summaryParts, changed),
  })
}
