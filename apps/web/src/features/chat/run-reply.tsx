import { effectsOf, hasEnded, isSimulated, pendingApprovals, replyingAgent, valueAsText } from '@baton/spec'
import { useCallback } from 'react'
import { errorMessage } from '../../api/error-message.ts'
import { Button } from '../../ui/button.tsx'
import { Callout } from '../../ui/callout.tsx'
import { CopyButton } from '../../ui/copy-button.tsx'
import { Spinner } from '../../ui/spinner.tsx'
import { useMergeSearch } from '../builder/builder-view.ts'
import { DecisionLine } from '../runs/approvals/decision-line.tsx'
import { PendingApprovals } from '../runs/approvals/pending-approvals.tsx'
import { EffectList } from '../runs/effect-list.tsx'
import { SimulatedBadge } from '../runs/simulated-badge.tsx'
import { useRun } from '../runs/use-run.ts'
import { useRunActivity } from '../runs/use-run-activity.ts'
import { ValueView } from '../runs/value-view.tsx'
import { SaveAsTestButton } from '../tests/save-as-test-button.tsx'
import { replyOf } from './reply-of.ts'
import { ReplySources } from './reply-sources.tsx'
import { ReplyText } from './reply-text.tsx'
import { RunFailure } from './run-failure.tsx'
import { StepsCard } from './steps-card.tsx'

function Answer({ value }: { value: unknown }) {
  if (value === '') return <p className="text-muted italic">The agent answered with no text.</p>
  if (typeof value === 'string') return <ReplyText text={value} />
  return (
    <div className="rounded-lg border bg-sunken px-3 py-2">
      <ValueView value={value} />
    </div>
  )
}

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
  const mergeSearch = useMergeSearch()
  const openTrace = useCallback((span?: string) => void mergeSearch({ run: runId, span }), [mergeSearch, runId])

  const { log, seq = 0, error, interrupted } = run
  if (!log) return error ? <Callout tone="danger">{errorMessage(error)}</Callout> : <Progress>Loading…</Progress>
  const { state } = log
  const reply = replyOf(log)
  const settled = [...state.spans.values()].flatMap((span) => (span.kind === 'approval' && span.endedAt ? span : []))
  return (
    <>
      <StepsCard log={log} seq={seq} onOpenTrace={openTrace} />
      {settled.map((approval) => (
        <DecisionLine key={approval.id} approval={approval} />
      ))}
      <PendingApprovals approvals={pendingApprovals(state)} />
      {reply !== undefined && (
        <article
          aria-label={`Reply from ${replyingAgent(state)?.name ?? state.agent}`}
          aria-busy={!hasEnded(state.status)}
        >
          <Answer value={reply} />
        </article>
      )}
      {state.status === 'completed' && <ReplySources state={state} />}
      {state.status === 'failed' && <RunFailure state={state} onRetry={onRetry} />}
      {state.status === 'cancelled' && <p className="text-muted text-sm">Stopped before the reply was complete.</p>}
      {hasEnded(state.status) && state.status !== 'completed' && (
        <EffectList title="Trying again will not repeat these calls" effects={effectsOf(state)} />
      )}
      {interrupted && <Callout tone="warning">The connection to Baton was lost. Reconnecting…</Callout>}
      {state.spans.size === 0 && !hasEnded(state.status) ? (
        <Progress>Starting…</Progress>
      ) : (
        <div className="flex h-6 items-center gap-2">
          <Button variant="link" size="sm" data-opens-trace onClick={() => openTrace()}>
            View Trace
          </Button>
          {hasEnded(state.status) && <SaveAsTestButton runId={runId} variant="link" className="ms-1" />}
          {state.status === 'cancelled' && onRetry && (
            <Button variant="link" size="sm" className="ms-1" onClick={onRetry}>
              Try again
            </Button>
          )}
          <span className="ms-auto" />
          {isSimulated(state) && <SimulatedBadge />}
          {state.status === 'completed' && <CopyButton size="xs" label="Copy reply" text={() => valueAsText(reply)} />}
        </div>
      )}
    </>
  )
}
