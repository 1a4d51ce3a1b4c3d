import type { ApprovalSpan, Decision } from '@baton/spec'
import { useState } from 'react'
import { errorMessage } from '../../base/api/error-message.ts'
import { Button } from '../../base/ui/button.tsx'
import { Callout } from '../../base/ui/callout.tsx'
import { ApprovalCard } from './approval-card.tsx'
import { RejectForm } from './reject-form.tsx'
import { ignoreRepeatedClick, useDecide, useWhyNotDecide } from './use-decide.ts'

function DecideAll({ approvals, disabled }: { approvals: ApprovalSpan[]; disabled: boolean }) {
  const [rejecting, setRejecting] = useState(false)
  const { mutate, isPending, error } = useDecide()
  const decideAll = (decision: Omit<Decision, 'by'>) =>
    mutate(
      approvals.map(({ approvalId }) => ({ approvalId, ...decision })),
      { onSuccess: () => setRejecting(false) },
    )
  return (
    <div
      className="col-span-full flex flex-col gap-2.5 rounded-lg border px-3 py-2"
      onClickCapture={ignoreRepeatedClick}
    >
      <div className="flex flex-wrap items-center gap-2">
        <p className="me-auto font-medium text-sm">{approvals.length} approvals</p>
        {!rejecting && (
          <>
            <Button
              size="sm"
              disabled={disabled}
              loading={isPending}
              onClick={() => decideAll({ decision: 'approve' })}
            >
              Approve All
            </Button>
            <Button size="sm" disabled={disabled || isPending} onClick={() => setRejecting(true)}>
              Reject All
            </Button>
          </>
        )}
      </div>
      {rejecting && (
        <RejectForm
          submitLabel="Reject All"
          busy={isPending}
          onReject={(reason) => decideAll({ decision: 'reject', reason })}
          onCancel={() => setRejecting(false)}
        />
      )}
      {error && <Callout tone="danger">{errorMessage(error)}</Callout>}
    </div>
  )
}

/** A card for each approval and, for several, the buttons that decide all that are on show. */
export function PendingApprovals({ runId, approvals }: { runId: string; approvals: ApprovalSpan[] }) {
  // Deciding all would throw away an edit, or approve a call that is being rejected.
  const [openForms, setOpenForms] = useState<Record<string, boolean>>({})
  const whyNot = useWhyNotDecide(approvals)
  const isAnyOpen = approvals.some(({ id }) => openForms[id])
  return (
    <>
      {approvals.map((approval) => (
        <ApprovalCard
          key={approval.approvalId}
          runId={runId}
          approval={approval}
          onFormToggle={(open) => setOpenForms({ ...openForms, [approval.id]: open })}
        />
      ))}
      {approvals.length > 1 && !whyNot && <DecideAll approvals={approvals} disabled={isAnyOpen} />}
    </>
  )
}
