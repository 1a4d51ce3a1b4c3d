import { type ApprovalSpan, type Decision, headlineOf, isRecord, titleOf, writeJson } from '@baton/spec'
import { useState } from 'react'
import { errorMessage } from '../../base/api/error-message.ts'
import { Button } from '../../base/ui/button.tsx'
import { Callout } from '../../base/ui/callout.tsx'
import { ArgumentFields } from '../../fields/values/argument-fields.tsx'
import { fieldsOf } from '../../fields/values/argument-shape.ts'
import { EffectList } from '../spans/effect-list.tsx'
import { RunFiles } from '../spans/run-files.tsx'
import { ApprovalTerms } from './approval-terms.tsx'
import { ArgumentList } from './argument-list.tsx'
import { ForCustomer, RunSide, WrittenSince } from './circumstances.tsx'
import { DecisionForm } from './decision-form.tsx'
import { RejectForm } from './reject-form.tsx'
import { ignoreRepeatedClick, useDecide, useWhyNotDecide } from './use-decide.ts'

type Mode = 'edit' | Decision['decision']

interface ApprovalCardProps {
  runId: string
  approval: ApprovalSpan
  /** Where it is shown outside its project. */
  projectId?: string
  /** What a link in an email has chosen. The card opens on its confirmation. */
  choice?: Decision['decision']
  /** Told when an edit or a rejection is begun, and when it is given up. */
  onFormToggle?: (open: boolean) => void
}

const BoundInputs = ({ approval }: { approval: ApprovalSpan }) => (
  <ArgumentList value={approval.inputs} note="bound, cannot be edited" />
)

/** Below a summary, the arguments are folded, unless it had to cut one. */
function CallDetails({ approval, isOpen }: { approval: ApprovalSpan; isOpen: boolean }) {
  const lists = (
    <>
      <BoundInputs approval={approval} />
      <ArgumentList value={approval.arguments} type={approval.parameters} />
    </>
  )
  if (!approval.summary) return lists
  return (
    <details open={isOpen || approval.summary.includes('…”')}>
      <summary className="w-fit cursor-pointer rounded-sm text-muted text-sm">Details</summary>
      <div className="mt-1.5 flex flex-col gap-2">
        <p className="wrap-anywhere text-muted text-sm">
          Runs the tool <bdi className="font-medium text-fg">{titleOf(approval)}</bdi>
        </p>
        {lists}
      </div>
    </details>
  )
}

export function ApprovalCard({ runId, approval, projectId, choice, onFormToggle }: ApprovalCardProps) {
  const whyNot = useWhyNotDecide([approval], projectId)
  const [chosen, setMode] = useState<Mode | undefined>(choice)
  const mode = whyNot ? undefined : chosen
  const [cancelled, setCancelled] = useState<Mode>()
  const [edited, setEdited] = useState(approval.arguments)
  const { mutate, reset, isPending, isSuccess, error } = useDecide()
  const busy = isPending || isSuccess
  const decide = (decision: Omit<Decision, 'by'>) => mutate([{ approvalId: approval.approvalId, ...decision }])
  const agents = approval.agentTitles ?? approval.agentPath
  const isChanged = writeJson(edited) !== writeJson(approval.arguments)
  const hasArguments = !isRecord(approval.arguments) || fieldsOf(approval.parameters, approval.arguments).length > 0

  function changeMode(next: Mode | undefined) {
    setMode(next)
    onFormToggle?.(next !== undefined)
  }

  function cancel() {
    setCancelled(mode)
    changeMode(undefined)
    reset()
  }

  return (
    <fieldset
      aria-label={`Approval required for ${approval.name}`}
      className="flex min-w-0 flex-col gap-2 rounded-lg border border-warning-line bg-warning-soft p-3"
      onClickCapture={ignoreRepeatedClick}
    >
      <div className="wrap-anywhere">
        <div className="flex min-h-5 items-start justify-between gap-2">
          <p className="text-muted text-sm">
            <bdi>{agents.at(-1)}</bdi> asks for approval
          </p>
          <RunSide runId={runId} />
        </div>
        <p dir="auto" title={approval.name} className="overflow-hidden font-semibold text-lg">
          {headlineOf(approval)}
        </p>
        {agents.length > 1 && <p className="text-muted text-sm">Working for {agents.slice(0, -1).join(' → ')}</p>}
        <ForCustomer runId={runId} />
      </div>
      <ApprovalTerms approval={approval} />
      {mode === 'edit' ? (
        <BoundInputs approval={approval} />
      ) : (
        <CallDetails approval={approval} isOpen={projectId !== undefined} />
      )}
      <RunFiles hasPreviews label="Files" runId={runId} files={approval.files} />
      {approval.earlier && (
        <Callout tone="danger">
          <EffectList title="This tool has been called already" effects={approval.earlier} />
        </Callout>
      )}
      <WrittenSince runId={runId} />
      {mode === 'edit' && (
        <DecisionForm
          submitLabel={isChanged ? 'Approve with changes' : 'Approve'}
          busy={busy}
          onSubmit={() => decide({ decision: 'approve', arguments: isChanged ? edited : undefined })}
          onCancel={cancel}
        >
          <ArgumentFields inWords type={approval.parameters} value={edited} onChange={setEdited} />
        </DecisionForm>
      )}
      {mode === 'approve' && (
        <DecisionForm
          submitLabel="Confirm Approval"
          busy={busy}
          onSubmit={() => decide({ decision: 'approve' })}
          onCancel={cancel}
        >
          <p className="text-sm">Nothing has been decided yet. The call runs once you confirm.</p>
        </DecisionForm>
      )}
      {mode === 'reject' && (
        <RejectForm
          submitLabel="Reject"
          busy={busy}
          onReject={(reason) => decide({ decision: 'reject', reason })}
          onCancel={cancel}
        />
      )}
      {whyNot && <p className="wrap-anywhere text-sm">{whyNot}</p>}
      {!mode && !whyNot && (
        <div className="flex flex-wrap gap-2 pointer-coarse:*:h-10 pointer-coarse:*:flex-1">
          <Button
            size="sm"
            variant="primary"
            loading={busy}
            autoFocus={cancelled === 'approve'}
            onClick={() => decide({ decision: 'approve' })}
          >
            Approve
          </Button>
          {approval.begunWith === undefined && hasArguments && (
            <Button size="sm" disabled={busy} autoFocus={cancelled === 'edit'} onClick={() => changeMode('edit')}>
              Edit
            </Button>
          )}
          <Button size="sm" disabled={busy} autoFocus={cancelled === 'reject'} onClick={() => changeMode('reject')}>
            Reject
          </Button>
        </div>
      )}
      {error && <Callout tone="danger">{errorMessage(error)}</Callout>}
    </fieldset>
  )
}
