import { approvalSpanId, type RunState, type Span, spanOfKind } from '@baton/spec'

/** A person's "no" ends a call with an error for the model to read, but nothing went wrong. */
export function wasRejected(state: RunState, span: Span): boolean {
  const approval = span.kind === 'approval' ? span : spanOfKind(state, 'approval', approvalSpanId(span.id))
  return approval?.decision?.decision === 'reject'
}
