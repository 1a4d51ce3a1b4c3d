import type { RunState, Span } from '@baton/spec'
import { Ban, Check, CircleAlert, CircleHelp, CirclePause, CircleSlash, LoaderCircle, SkipForward } from 'lucide-react'
import { cn } from '../../ui/cn.ts'
import { wasRejected } from './was-rejected.ts'

const looks = {
  running: { Icon: LoaderCircle, label: 'Running', classes: 'animate-spin text-accent' },
  waiting: { Icon: CirclePause, label: 'Waiting', classes: 'text-warning' },
  completed: { Icon: Check, label: 'Completed', classes: 'text-success' },
  failed: { Icon: CircleAlert, label: 'Failed', classes: 'text-danger' },
  cancelled: { Icon: CircleSlash, label: 'Stopped', classes: 'text-subtle' },
  unknown: { Icon: CircleHelp, label: 'Outcome unknown', classes: 'text-warning' },
  skipped: { Icon: SkipForward, label: 'Skipped', classes: 'text-subtle' },
  rejected: { Icon: Ban, label: 'Rejected', classes: 'text-muted' },
}

export type SpanOutcome = keyof typeof looks

export function outcomeOf(state: RunState, span: Span): Exclude<SpanOutcome, 'skipped'> {
  if (span.error?.code === 'outcome-unknown') return 'unknown'
  return wasRejected(state, span) ? 'rejected' : span.status
}

export function SpanStatusIcon({ outcome, className }: { outcome: SpanOutcome; className?: string }) {
  const { Icon, label, classes } = looks[outcome]
  return <Icon role="img" aria-label={label} className={cn('size-3.5 shrink-0', classes, className)} />
}
