import { randomUUID } from 'node:crypto'
import { type ApprovalRule, approvalSpanId, evaluateCondition, spanOfKind, type ToolOffer } from '@baton/spec'
import type { Invocation } from './call-model.ts'
import type { Outcome } from './ports.ts'
import { failed, WAITING } from './run-scope.ts'

export type Arguments = Record<string, unknown>

/** Returns the arguments to run with, or why the call does not run now. */
export function passApproval(
  step: Invocation,
  rule: ApprovalRule,
  offer: ToolOffer,
  args: Arguments,
): { args: Arguments } | Outcome {
  const { run, agent } = step
  const id = approvalSpanId(step.spanId)
  const approval = spanOfKind(run.state, 'approval', id)
  if (!approval) {
    const { when, timeoutSeconds } = rule
    const context = step.hasContext ? run.state.context : {}
    const verdict = when ? evaluateCondition(when, { args, context, params: agent.params }) : { holds: true }
    // A condition that cannot be evaluated asks.
    if ('holds' in verdict && !verdict.holds) return { args }
    run.journal.record('approval.requested', id, {
      approvalId: randomUUID(),
      description: offer.description,
      parameters: offer.parameters,
      expiresAt: timeoutSeconds ? new Date(Date.now() + timeoutSeconds * 1000).toISOString() : undefined,
      condition: when ? { when, fault: 'fault' in verdict ? verdict.fault : undefined } : undefined,
    })
  }
  const decision = approval?.decision
  if (!decision) return WAITING
  if (decision.decision === 'approve') return { args: (decision.arguments as Arguments | undefined) ?? args }
  return failed('rejected', `The call was rejected${decision.reason ? `: ${decision.reason}` : '.'}`)
}
