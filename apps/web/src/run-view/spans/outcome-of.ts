import { approvalSpanId, type RunState, type Span, spanOfKind } from '@baton/spec'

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

/** A person's "no" ends a call with an error for the model to read, but nothing went wrong. */
export function wasRejected(state: RunState, span: Span): boolean {
  const approval = span.kind === 'approval' ? span : spanOfKind(state, 'approval', approvalSpanId(span.id))
  return approval?.decision?.decision === 'reject'
}

export function outcomeOf(state: RunState, span: Span): Exclude<SpanOutcome, 'skipped'> {
  if (span.error?.code === 'outcome-unknown') return 'unknown'
  return wasRejected(state, span) ? 'rejected' : span.status
}
