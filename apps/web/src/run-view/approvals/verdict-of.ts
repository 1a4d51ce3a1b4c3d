import type { ApprovalSpan } from '@baton/spec'
import { Ban, CircleSlash, type LucideIcon, ShieldCheck, TimerOff } from 'lucide-react'
import type { BadgeTone } from '../../base/ui/badge.tsx'

interface Verdict {
  label: string
  tone: BadgeTone
  Icon: LucideIcon
  /** Who decided and why, if a person did. */
  by?: string
  reason?: string
  /** What happened, if nobody did. */
  note?: string
}

/** How an approval that is no longer pending ended. */
export function verdictOf({ decision }: ApprovalSpan): Verdict {
  if (!decision) {
    return { label: 'Withdrawn', tone: 'neutral', Icon: CircleSlash, note: 'the call ended before anybody decided' }
  }
  const { by, reason } = decision
  if (by === 'time-out') {
    return { label: 'Timed out', tone: 'warning', Icon: TimerOff, note: 'nobody decided in time, so it was rejected' }
  }
  if (decision.decision === 'reject') return { label: 'Rejected', tone: 'danger', Icon: Ban, by, reason }
  const label = decision.arguments === undefined ? 'Approved' : 'Approved with changes'
  return { label, tone: 'success', Icon: ShieldCheck, by, reason }
}
