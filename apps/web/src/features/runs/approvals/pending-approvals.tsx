import type { ApprovalSpan, Decision } from '@baton/spec'
import { useState } from 'react'
import { errorMessage } from '../../../api/error-message.ts'
import { Button } from '../../../ui/button.tsx'
import { Callout } from '../../../ui/callout.tsx'
import { ApprovalCard } from './approval-card.tsx'
import { RejectForm } from './reject-form.tsx'
import { useDecide } from './use-decide.ts'

function DecideAll({ approvals }: { approvals: ApprovalSpan[] }) {
  const [rejecting, setRejecting] = useState(false)
  const { mutate, isPending, error } = useDecide()
  const decideAll = (decision: Omit<Decision, 'by'>) =>
    mutate(
      approvals.map(({ approvalId }) => ({ approvalId, ...decision })),
      { onSuccess: () => setRejecting(false) },
    )
  return (
    <div className="flex flex-col gap-2.5 rounded-lg border px-3 py-2">
      <div className="flex flex-wrap items-center gap-2">
        <p className="me-auto font-medium text-sm">{approvals.length} approvals</p>
        {!rejecting && (
          <>
            <Button size="sm" loading={isPending} onClick={() => decideAll({ decision: 'approve' })}>
              Approve All
            </Button>
            <Button size="sm" disabled={isPending} onClick={() => setRejecting(true)}>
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
export function PendingApprovals({ approvals }: { approvals: ApprovalSpan[] }) {
  return (
    <>
      {approvals.map((approval) => (
        <ApprovalCard key={approval.approvalId} approval={approval} />
      ))}
      {approvals.length > 1 && <DecideAll approvals={approvals} />}
    </>
  )
}
