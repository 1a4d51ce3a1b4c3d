import type { ApprovalSpan, Decision } from '@baton/spec'
import { Ban, CircleSlash, ShieldCheck } from 'lucide-react'
import { formatMoment } from '../run-figures.ts'

export function describeDecision(decision: Decision): string {
  if (decision.decision === 'reject') return 'Rejected'
  return decision.arguments === undefined ? 'Approved' : 'Approved with changes'
}

/** The record of an approval that is no longer pending. */
export function DecisionLine({ approval: { name, decision, endedAt } }: { approval: ApprovalSpan }) {
  const Icon = !decision ? CircleSlash : decision.decision === 'approve' ? ShieldCheck : Ban
  return (
    <p className="flex gap-1.5 text-muted text-sm" title={endedAt && formatMoment(endedAt)}>
      <Icon aria-hidden className="mt-0.5 size-3.5 shrink-0" />
      <span className="wrap-anywhere min-w-0">
        <span className="font-medium text-fg">{name}</span>{' '}
        {decision ? `${describeDecision(decision).toLowerCase()} by ${decision.by}` : 'ended before anybody decided'}
        {decision?.reason && (
          <>
            : <q dir="auto">{decision.reason}</q>
          </>
        )}
      </span>
    </p>
  )
}
