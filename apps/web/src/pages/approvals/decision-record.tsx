import type { ApprovalSpan } from '@baton/spec'
import { Link } from '@tanstack/react-router'
import { ArrowRight } from 'lucide-react'
import { useEffect, useRef } from 'react'
import { formatMoment } from '../../base/format/run-figures.ts'
import { PlainText } from '../../base/text/plain-text.tsx'
import { Badge } from '../../base/ui/badge.tsx'
import { Button } from '../../base/ui/button.tsx'
import { Card } from '../../base/ui/card.tsx'
import { ApprovalTerms } from '../../run-view/approvals/approval-terms.tsx'
import { ArgumentList } from '../../run-view/approvals/argument-list.tsx'
import { verdictOf } from '../../run-view/approvals/verdict-of.ts'
import { RunFiles } from '../../run-view/spans/run-files.tsx'
import { useInbox } from './use-inbox.ts'

function NextWaiting({ after }: { after: string }) {
  const next = useInbox('waiting').items?.find(({ approval }) => approval.approvalId !== after)
  if (!next) return null
  return (
    <Button asChild size="sm" className="ms-auto">
      <Link to="/approvals/$id" params={{ id: next.approval.approvalId }}>
        Next waiting <ArrowRight />
      </Link>
    </Button>
  )
}

/** Who decided what, when and why. */
export function DecisionRecord({
  runId,
  approval,
  endedAt,
}: {
  runId: string
  approval: ApprovalSpan
  endedAt: string
}) {
  const { Icon, label, tone, by, reason, note } = verdictOf(approval)
  const edited = approval.decision?.arguments
  const headline = useRef<HTMLParagraphElement>(null)
  // This takes the place of the card whose button had the focus.
  useEffect(() => {
    if (document.activeElement === document.body) headline.current?.focus()
  }, [])

  return (
    <Card role="group" aria-label="Decision" className="flex flex-col gap-3 p-3.5">
      <div className="flex min-h-7 items-center gap-2">
        <p ref={headline} tabIndex={-1} className="flex flex-wrap items-center gap-2 outline-none">
          <Badge tone={tone}>
            <Icon aria-hidden />
            {label}
          </Badge>
          <span className="text-muted">{by ? 'This has been decided.' : `This is over: ${note}.`}</span>
        </p>
        <NextWaiting after={approval.approvalId} />
      </div>
      <dl className="wrap-anywhere grid grid-cols-[auto_minmax(0,1fr)] gap-x-4 gap-y-1.5 [&>dt]:text-muted">
        {by && (
          <>
            <dt>Decided by</dt>
            <dd>{by}</dd>
          </>
        )}
        <dt>When</dt>
        <dd>{formatMoment(endedAt)}</dd>
        {reason && (
          <>
            <dt>Reason</dt>
            <dd>
              <PlainText text={reason} />
            </dd>
          </>
        )}
        <dt>Asked by</dt>
        <dd>{(approval.agentTitles ?? approval.agentPath).join(' → ')}</dd>
      </dl>
      <ApprovalTerms approval={approval} />
      {edited !== undefined && (
        <>
          <h3 className="-mb-1.5 font-medium text-sm">Edited arguments</h3>
          <ArgumentList value={edited} type={approval.parameters} />
          <h3 className="-mb-1.5 font-medium text-sm">Before the edit</h3>
        </>
      )}
      <ArgumentList value={approval.arguments} type={approval.parameters} />
      <RunFiles hasPreviews label="Files" runId={runId} files={approval.files} />
    </Card>
  )
}
