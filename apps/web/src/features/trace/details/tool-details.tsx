import { approvalSpanId, spanOfKind, type ToolSpan } from '@baton/spec'
import { DecisionLine } from '../../runs/approvals/decision-line.tsx'
import { CallResult } from './call-result.tsx'
import type { DetailProps } from './detail-props.ts'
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
