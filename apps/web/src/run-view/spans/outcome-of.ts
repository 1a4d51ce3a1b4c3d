import type { RunState, Span } from '@baton/spec'
import { wasRejected } from './was-rejected.ts'

export const OUTCOME_LABELS = {
  queued: 'Queued',
  running: 'Running',
  waiting: 'Waiting',
  completed: 'Completed',
  failed: 'Failed',
  cancelled: 'Stopped',
  unknown: 'Outcome unknown',
  skipped: 'Skipped',
  rejected: 'Rejected',
}

export type SpanOutcome = Exclude<keyof typeof OUTCOME_LABELS, 'queued'>

export function outcomeOf(state: RunState, span: Span): Exclude<SpanOutcome, 'skipped'> {
  if (span.error?.code === 'outcome-unknown') return 'unknown'
  return wasRejected(state, span) ? 'rejected' : span.status
}
