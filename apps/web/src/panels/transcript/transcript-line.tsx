import { type ApprovalSpan, FAILURE_CAUSES, type GuardrailNote, nameInWords, own, valueAsText } from '@baton/spec'
import { Link } from '@tanstack/react-router'
import { CircleAlert, ShieldCheck } from 'lucide-react'
import { memo } from 'react'
import type { RouterOutputs } from '../../base/api/trpc.ts'
import { PlainText } from '../../base/text/plain-text.tsx'
import { Button } from '../../base/ui/button.tsx'
import { Callout } from '../../base/ui/callout.tsx'
import { cn } from '../../base/ui/cn.ts'
import { Spinner } from '../../base/ui/spinner.tsx'
import { DecisionLine } from '../../run-view/approvals/decision-line.tsx'
import { PendingApprovals } from '../../run-view/approvals/pending-approvals.tsx'
import { MakeTestButton } from '../../run-view/ratings/make-test-button.tsx'
import { RatingNote } from '../../run-view/ratings/rating-note.tsx'
import { EffectList } from '../../run-view/spans/effect-list.tsx'
import { guardrailAct } from '../../run-view/spans/guardrail-notes.ts'
import { RunFiles } from '../../run-view/spans/run-files.tsx'
import { FailedItemsNotice } from '../../run-view/steps/failed-items-notice.tsx'
import { HandoverSummary } from '../../run-view/takeover/handover-summary.tsx'
import { Answer } from '../chat/answer.tsx'
import { customerName } from './customer-name.ts'
import { Said, Time } from './said.tsx'

type Line = RouterOutputs['transcripts']['page']['lines'][number]

interface LineProps {
  /** The project's name. */
  project: string
  conversationId: string
  line: Line
}

function Failure({ error, isRetried }: Pick<Line, 'error' | 'isRetried'>) {
  const cause = own(FAILURE_CAUSES, error?.code ?? '')
  return (
    <div className="flex gap-2 rounded-xl border border-danger-line bg-danger-soft px-3 py-2 text-danger">
      <CircleAlert aria-hidden className="mt-0.5 size-4 shrink-0" />
      <div className="min-w-0">
        <p className="font-semibold">
          {isRetried ? 'This try failed, and was repeated' : 'The agent could not answer'}
        </p>
        {cause && <p>{cause}</p>}
        <PlainText text={error?.message ?? ''} className={cause && 'mt-1 text-sm'} />
      </div>
    </div>
  )
}

/** Without these, a guardrail's words would pass for the agent's. */
function GuardrailLines({ notes }: { notes: GuardrailNote[] }) {
  const lines = new Map(notes.map((note) => [`${guardrailAct(note)} · ${nameInWords(note.guardrail)}`, note.action]))
  return [...lines].map(([text, action]) => (
    <p key={text} className={cn('flex gap-1.5 text-sm', action === 'block' ? 'text-warning' : 'text-muted')}>
      <ShieldCheck role="img" aria-label="Guardrail" className="mt-0.5 size-3.5 shrink-0" />
      <span className="wrap-anywhere min-w-0">{text}</span>
    </p>
  ))
}

function AgentReply({ project, conversationId, line }: LineProps) {
  const { runId, status, answer } = line
  // tRPC types a field of type `unknown` as one that JSON may drop.
  const approvals = line.approvals as ApprovalSpan[]
  const pending = approvals.filter(({ endedAt }) => !endedAt)
  return (
    <Said isTeam who={line.agentTitle} at={line.endedAt}>
      {approvals.map((approval) => approval.endedAt && <DecisionLine key={approval.id} approval={approval} />)}
      {pending.length > 0 && (
        <div className="flex w-96 flex-col gap-2.5">
          <PendingApprovals runId={runId} approvals={pending} />
        </div>
      )}
      {answer && (
        <>
          <div className="rounded-xl bg-accent-soft px-3 py-2">
            <Answer value={answer.output} />
          </div>
          <RunFiles hasPreviews label="Files of the reply" runId={runId} files={answer.files} className="justify-end" />
          <FailedItemsNotice failed={answer.failedItems} />
        </>
      )}
      <GuardrailLines notes={line.guardrails.filter(({ on }) => on !== 'input')} />
      {line.summary !== undefined && <HandoverSummary summary={line.summary} />}
      {status === 'failed' && <Failure {...line} />}
      {status === 'cancelled' && <p className="text-muted">Stopped before the reply was complete.</p>}
      <EffectList title="These calls had been made by then" effects={line.effects} />
      {status === 'queued' && <p className="text-muted">Waiting for its turn.</p>}
      {status === 'running' && (
        <p className="flex items-center gap-2 text-muted">
          <Spinner /> Working on it…
        </p>
      )}
      {line.rating && <RatingNote rating={line.rating} />}
      <div className="flex items-center gap-3">
        <Button asChild variant="link" size="sm">
          <Link
            data-opens-trace
            to="/projects/$name/conversations/$id"
            params={{ name: project, id: conversationId }}
            search={(search) => ({ ...search, run: runId, span: undefined })}
          >
            View Trace
          </Link>
        </Button>
        {line.rating?.rating === 'down' && <MakeTestButton runId={runId} variant="link" />}
      </div>
    </Said>
  )
}

/** What one run adds to a transcript: a message, a reply, or both. */
export const TranscriptLine = memo(function TranscriptLine({ isMarked, ...props }: LineProps & { isMarked: boolean }) {
  const { runId, kind, customer, message, attachments, createdAt, answer, operator, rating, undelivered } = props.line
  return (
    <div
      data-run={runId}
      className={cn('flex scroll-my-10 flex-col gap-3 rounded-xl p-2', isMarked && 'ring-1 ring-accent-line')}
    >
      {(kind === 'agent' || kind === 'person') && (
        <Said who={customer ? customerName(customer) : 'User'} at={createdAt}>
          <RunFiles hasPreviews label="Attachments" runId={runId} files={attachments} />
          {message && <PlainText text={message} className="rounded-xl bg-hover px-3 py-2" />}
          <GuardrailLines notes={props.line.guardrails.filter(({ on }) => on === 'input')} />
        </Said>
      )}
      {kind === 'agent' && <AgentReply {...props} />}
      {kind === 'operator' && (
        <Said isTeam who={operator?.by ?? 'Operator'} at={createdAt}>
          <div className="rounded-xl bg-success-soft px-3 py-2">
            <Answer value={answer?.output} />
          </div>
          {rating && <RatingNote rating={rating} />}
        </Said>
      )}
      {kind === 'notice' && (
        <p className="wrap-anywhere text-center text-muted text-sm">
          <bdi>{valueAsText(answer?.output)}</bdi>{' '}
          <span className="ms-1">
            <Time at={createdAt} />
          </span>
        </p>
      )}
      {undelivered && (
        <Callout tone={undelivered.isRetried ? 'warning' : 'danger'} className="max-w-[88%] self-end">
          <span className="font-semibold">
            {undelivered.isRetried ? 'Not delivered yet. Baton tries again.' : 'Not delivered.'}
          </span>{' '}
          {undelivered.reason}
        </Callout>
      )}
    </div>
  )
})
