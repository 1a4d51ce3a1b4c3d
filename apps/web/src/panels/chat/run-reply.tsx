import {
  countFailedItems,
  effectsOf,
  hasEnded,
  isSimulated,
  pendingApprovals,
  replyingAgent,
  valueAsText,
} from '@baton/spec'
import { useCallback } from 'react'
import { errorMessage } from '../../base/api/error-message.ts'
import { Button } from '../../base/ui/button.tsx'
import { Callout } from '../../base/ui/callout.tsx'
import { CopyButton } from '../../base/ui/copy-button.tsx'
import { Spinner } from '../../base/ui/spinner.tsx'
import { useIsReadOnly } from '../../editor/document/document-store.ts'
import { useMergeSearch } from '../../editor/view/builder-view.ts'
import { useRunActivity } from '../../run-view/activity/activity-store.ts'
import { DecisionLine } from '../../run-view/approvals/decision-line.tsx'
import { PendingApprovals } from '../../run-view/approvals/pending-approvals.tsx'
import { useRun } from '../../run-view/feed/use-run.ts'
import { RatingComment, Thumbs } from '../../run-view/ratings/rate-answer.tsx'
import { RatingNote } from '../../run-view/ratings/rating-note.tsx'
import { useRating } from '../../run-view/ratings/use-rating.ts'
import { SaveAsTestButton } from '../../run-view/save-as-test/save-as-test-button.tsx'
import { EffectList } from '../../run-view/spans/effect-list.tsx'
import { SimulatedBadge } from '../../run-view/spans/simulated-badge.tsx'
import { FailedItemsNotice } from '../../run-view/steps/failed-items-notice.tsx'
import { StepsCard } from '../../run-view/steps/steps-card.tsx'
import { HandoverSummary } from '../../run-view/takeover/handover-summary.tsx'
import { WhyButton } from '../../run-view/why/why-button.tsx'
import { Answer } from './answer.tsx'
import { ReplyFiles } from './reply-files.tsx'
import { replyOf } from './reply-of.ts'
import { ReplySources } from './reply-sources.tsx'
import { RunFailure } from './run-failure.tsx'

function Progress({ children }: { children: string }) {
  return (
    <p className="flex items-center gap-2 text-muted text-sm">
      <Spinner /> {children}
    </p>
  )
}

/** Everything that came of one message. */
export function RunReply({ runId, onRetry }: { runId: string; onRetry: (() => void) | undefined }) {
  const run = useRun(runId)
  useRunActivity(run)
  const { rating, rate } = useRating(runId)
  const isReadOnly = useIsReadOnly()
  const mergeSearch = useMergeSearch()
  const openTrace = useCallback((span?: string) => void mergeSearch({ run: runId, span }), [mergeSearch, runId])

  const { log, seq = 0, error, interrupted } = run
  if (!log) return error ? <Callout tone="danger">{errorMessage(error)}</Callout> : <Progress>Loading…</Progress>
  const { state } = log
  const reply = replyOf(log)
  if (state.operator) {
    return (
      <article
        aria-label={`Reply from ${state.operator.name}`}
        className="self-start rounded-xl bg-success-soft px-3 py-2"
      >
        <p className="font-medium text-sm">{state.operator.name}</p>
        <Answer value={reply} />
      </article>
    )
  }
  if (state.spans.size === 0 && state.takeover) return null
  if (state.spans.size === 0 && state.notice)
    return <p className="text-center text-muted text-sm">{valueAsText(reply)}</p>
  const settled = [...state.spans.values()].flatMap((span) => (span.kind === 'approval' && span.endedAt ? span : []))
  return (
    <>
      <StepsCard log={log} seq={seq} onOpenTrace={openTrace} />
      {settled.map((approval) => (
        <DecisionLine key={approval.id} approval={approval} />
      ))}
      <PendingApprovals runId={runId} approvals={pendingApprovals(state)} />
      {reply !== undefined && (
        <article
          aria-label={`Reply from ${replyingAgent(state)?.name ?? state.agent}`}
          aria-busy={!hasEnded(state.status)}
        >
          <Answer value={reply} />
        </article>
      )}
      {state.escalation && <HandoverSummary summary={state.escalation.summary} />}
      {hasEnded(state.status) && <ReplyFiles runId={runId} state={state} />}
      {state.status === 'completed' && <ReplySources state={state} />}
      {state.status === 'completed' && !state.escalation && (
        <FailedItemsNotice failed={countFailedItems(state)} onRetry={onRetry} />
      )}
      {state.status === 'failed' && <RunFailure runId={runId} state={state} onRetry={onRetry} />}
      {state.status === 'cancelled' && <p className="text-muted text-sm">Stopped before the reply was complete.</p>}
      {hasEnded(state.status) && state.status !== 'completed' && (
        <EffectList title="Trying again will not repeat these calls" effects={effectsOf(state)} />
      )}
      {interrupted && <Callout tone="warning">The connection to Baton was lost. Reconnecting…</Callout>}
      {state.spans.size === 0 && !hasEnded(state.status) ? (
        <Progress>Starting…</Progress>
      ) : (
        <div className="flex min-h-6 flex-wrap items-center gap-x-2">
          <Button variant="link" size="sm" data-opens-trace onClick={() => openTrace()}>
            View Trace
          </Button>
          {hasEnded(state.status) && rating?.rating !== 'down' && (
            <SaveAsTestButton runId={runId} variant="link" className="ms-1" />
          )}
          {state.status === 'cancelled' && onRetry && (
            <Button variant="link" size="sm" className="ms-1" onClick={onRetry}>
              Try again
            </Button>
          )}
          {state.status === 'completed' && !isSimulated(state) && (
            <WhyButton runId={runId} variant="link" className="ms-1" isBrief />
          )}
          <span className="ms-auto" />
          {isSimulated(state) && <SimulatedBadge />}
          {state.status === 'completed' && (
            <div className="flex">
              {!isReadOnly && <Thumbs rating={rating} rate={rate} />}
              <CopyButton size="xs" label="Copy reply" text={() => valueAsText(reply)} />
            </div>
          )}
        </div>
      )}
      {rating &&
        (isReadOnly ? <RatingNote rating={rating} /> : <RatingComment runId={runId} rating={rating} rate={rate} />)}
    </>
  )
}
