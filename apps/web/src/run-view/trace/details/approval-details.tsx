import { type ApprovalSpan, headlineOf } from '@baton/spec'
import { formatMoment } from '../../../base/format/run-figures.ts'
import { ValueView } from '../../../base/text/value-view.tsx'
import { ApprovalCard } from '../../approvals/approval-card.tsx'
import { ApprovalTerms } from '../../approvals/approval-terms.tsx'
import { DecisionLine } from '../../approvals/decision-line.tsx'
import { verdictOf } from '../../approvals/verdict-of.ts'
import type { DetailProps } from '../../spans/detail-props.ts'
import { DetailSection } from './detail-section.tsx'
import { FilesSection } from './files-section.tsx'

export function ApprovalDetails({ runId, span }: DetailProps<ApprovalSpan>) {
  const { decision, endedAt, expiresAt } = span
  if (!endedAt) return <ApprovalCard runId={runId} approval={span} />
  const { label, by, reason, note } = verdictOf(span)
  return (
    <>
      <p dir="auto" className="wrap-anywhere font-semibold">
        {headlineOf(span)}
      </p>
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
      <FilesSection title="Files" runId={runId} files={span.files} />
      <DetailSection title="Asked by" value={span.agentPath}>
        <ValueView value={(span.agentTitles ?? span.agentPath).join(' → ')} />
      </DetailSection>
    </>
  )
}
