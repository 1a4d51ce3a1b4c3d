import { isBelow, pendingApprovals } from '@baton/spec'
import type { Step } from './run-scope.ts'

/** A step that fails may leave steps open below it. Nobody is to be asked about those any more. */
export function withdrawApprovals({ run, spanId }: Step): void {
  for (const { id, approvalId } of pendingApprovals(run.state)) {
    if (isBelow(id, spanId)) run.journal.record('approval.withdrawn', id, { approvalId })
  }
}
