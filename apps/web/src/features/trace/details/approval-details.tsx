import type { ApprovalSpan } from '@baton/spec'
import { ApprovalCard } from '../../runs/approvals/approval-card.tsx'
import { DecisionLine, describeDecision } from '../../runs/approvals/decision-line.tsx'
import { formatMoment } from '../../runs/run-figures.ts'
import { ValueView } from '../../runs/value-view.tsx'
import type { DetailProps } from './detail-props.ts'
import { DetailSection } from './detail-section.tsx'

export function ApprovalDetails({ span }: DetailProps<ApprovalSpan>) {
  const { decision, endedAt } = span
  if (!endedAt) return <ApprovalCard approval={span} />
  return (
    <>
      {decision ? (
        <DetailSection title="Decision" value={{ ...decision, at: endedAt }}>
          <ValueView
            value={{
              decision: describeDecision(decision),
              by: decision.by,
              when: formatMoment(endedAt),
              reason: decision.reason,
            }}
          />
        </DetailSection>
      ) : (
        <DecisionLine approval={span} />
      )}
      {decision?.arguments !== undefined && <DetailSection title="Edited arguments" value={decision.arguments} />}
      <DetailSection title="Arguments" value={span.arguments} />
      <DetailSection title="Asked by" value={span.agentPath}>
        <ValueView value={span.agentPath.join(' → ')} />
      </DetailSection>
    </>
  )
}
