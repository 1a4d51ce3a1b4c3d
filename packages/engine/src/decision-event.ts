import {
  BatonError,
  checkValue,
  type Decision,
  type NewEvent,
  newEvent,
  pendingApprovals,
  type RunState,
} from '@baton/spec'

/** The event that records a decision. Throws unless the approval is pending and any edited arguments fit the tool. */
export function decisionEvent(state: RunState, approvalId: string, decision: Decision): NewEvent<'approval.decided'> {
  const approval = pendingApprovals(state).find((span) => span.approvalId === approvalId)
  if (!approval) {
    throw new BatonError('already-decided', 'This approval has been decided already, or its call has ended.')
  }
  const edited = decision.decision === 'approve' ? decision.arguments : undefined
  const fault = edited !== undefined && checkValue(approval.parameters, edited)
  if (fault) throw new BatonError('invalid-arguments', `The edited arguments do not fit ${approval.name}: ${fault}.`)
  return newEvent('approval.decided', approval.id, { ...decision, approvalId, arguments: edited })
}
