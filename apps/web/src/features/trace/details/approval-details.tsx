import type { ApprovalSpan } from '@baton/spec'
import { ApprovalCard } from '../../runs/approvals/approval-card.tsx'
import { ApprovalTerms } from '../../runs/approvals/approval-terms.tsx'
import { DecisionLine } from '../../runs/approvals/decision-line.tsx'
import { verdictOf } from '../../runs/approvals/verdict-of.ts'
import { formatMoment } from '../../runs/run-figures.ts'
import { ValueView } from '../../runs/value-view.tsx'
import type { DetailProps } from './detail-props.ts'
import { DetailSection } from './detail-section.tsx'

export function ApprovalDetails({ span }: DetailProps<ApprovalSpan>) {
  const { decision, endedAt, expiresAt } = span
  if (!endedAt) return <ApprovalCard approval={span} />
  const { label, by, reason, note } = verdictOf(span)
  return (
    <>
      <ApprovalTerms approval={span} />
      {decision ? (
        <DetailSection title="Decision" value={{ ...decision, at: endedAt, expiresAt }}>
          <ValueView
            value={{
              decision: label,
              by,
              when: formatMoment(endedAt),
              reason: reason ?? note,
              deadline: expiresAt && formatMoment(expiresAt),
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
