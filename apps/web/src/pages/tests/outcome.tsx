import { outcomeOfTally, type Tally, totalOf } from '@baton/spec'
import { Check, CircleHelp, CircleSlash, X } from 'lucide-react'
import { Badge } from '../../base/ui/badge.tsx'
import { cn } from '../../base/ui/cn.ts'
import { Spinner } from '../../base/ui/spinner.tsx'

const LOOKS = {
  passed: { label: 'Passed', tone: 'success', Icon: Check, color: 'text-success' },
  failed: { label: 'Failed', tone: 'danger', Icon: X, color: 'text-danger' },
  'not-judged': { label: 'Not judged', tone: 'warning', Icon: CircleHelp, color: 'text-warning' },
  pending: { label: 'Not finished', tone: 'neutral', Icon: CircleSlash, color: 'text-subtle' },
} as const

export function OutcomeIcon({ outcome, className }: { outcome: keyof Tally; className?: string }) {
  const { Icon, label, color } = LOOKS[outcome]
  return <Icon role="img" aria-label={label} className={cn('size-3.5 shrink-0', color, className)} />
}

/** How a test came out, with its pass rate if it was repeated. An `outdated` one has no colour. */
export function OutcomeBadge({ tally, running, outdated }: { tally: Tally; running: boolean; outdated?: boolean }) {
  const total = totalOf(tally)
  if (running && tally.pending > 0) {
    return (
      <Badge tone="accent">
        <Spinner /> {total > 1 ? `${total - tally.pending} of ${total}` : 'Running'}
      </Badge>
    )
  }
  const outcome = outcomeOfTally(tally)
  const { label, tone } = LOOKS[outcome]
  const hasRate = total > 1 && tally.pending === 0 && outcome !== 'not-judged'
  return (
    <Badge tone={outdated ? 'neutral' : tone}>
      {hasRate ? `${tally.passed} of ${total} passed` : label}
      {outdated && ' earlier'}
    </Badge>
  )
}
