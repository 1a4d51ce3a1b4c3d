import { approvalSpanId, spanOfKind, type ToolSpan } from '@baton/spec'
import { DecisionLine } from '../../approvals/decision-line.tsx'
import type { DetailProps } from '../../spans/detail-props.ts'
import { CallResult } from './call-result.tsx'
import { DetailSection } from './detail-section.tsx'

export function ToolDetails({ log, span }: DetailProps<ToolSpan>) {
  const approval = spanOfKind(log.state, 'approval', approvalSpanId(span.id))
  const edited = approval?.decision?.arguments
  return (
    <>
      {approval?.endedAt && <DecisionLine approval={approval} />}
      <DetailSection title="Arguments" value={edited ?? span.arguments} />
      {edited !== undefined && <DetailSection title="Before the edit" value={span.arguments} />}
      <CallResult span={span} />
    </>
  )
}
