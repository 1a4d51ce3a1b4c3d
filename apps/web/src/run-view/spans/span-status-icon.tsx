import { Ban, Check, CircleAlert, CircleHelp, CircleSlash, Clock, LoaderCircle, SkipForward } from 'lucide-react'
import { cn } from '../../base/ui/cn.ts'
import { OUTCOME_LABELS, type SpanOutcome } from './outcome-of.ts'

const looks = {
  running: { Icon: LoaderCircle, classes: 'motion-safe:animate-spin text-accent' },
  waiting: { Icon: Clock, classes: 'text-warning' },
  completed: { Icon: Check, classes: 'text-success' },
  failed: { Icon: CircleAlert, classes: 'text-danger' },
  cancelled: { Icon: CircleSlash, classes: 'text-subtle' },
  unknown: { Icon: CircleHelp, classes: 'text-warning' },
  skipped: { Icon: SkipForward, classes: 'text-subtle' },
  rejected: { Icon: Ban, classes: 'text-muted' },
}

export function SpanStatusIcon({ outcome }: { outcome: SpanOutcome }) {
  const { Icon, classes } = looks[outcome]
  return <Icon role="img" aria-label={OUTCOME_LABELS[outcome]} className={cn('size-3.5 shrink-0', classes)} />
}
