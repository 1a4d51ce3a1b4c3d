import { agentTitle, COMPARE_CHANNEL, hasEnded, isSimulated, pendingApprovals, TRIAL_CHANNEL } from '@baton/spec'
import { Link, useParams } from '@tanstack/react-router'
import { Brain, MessagesSquare } from 'lucide-react'
import { useEffect } from 'react'
import { queryClient, trpc } from '../../base/api/trpc.ts'
import { formatMoment } from '../../base/format/run-figures.ts'
import { Button } from '../../base/ui/button.tsx'
import { useDocument } from '../../editor/document/document-store.ts'
import { useMergeSearch } from '../../editor/view/builder-view.ts'
import { ForBuilders } from '../../editor/view/for-builders.tsx'
import { TracePanel } from '../../panels/trace/trace-panel.tsx'
import { PendingApprovals } from '../../run-view/approvals/pending-approvals.tsx'
import { useRun, useStopRun } from '../../run-view/feed/use-run.ts'
import { MakeTestButton } from '../../run-view/ratings/make-test-button.tsx'
import { RatingNote } from '../../run-view/ratings/rating-note.tsx'
import { useRating } from '../../run-view/ratings/use-rating.ts'
import { SaveAsTestButton } from '../../run-view/save-as-test/save-as-test-button.tsx'
import { RunFiles } from '../../run-view/spans/run-files.tsx'
import { SimulatedBadge } from '../../run-view/spans/simulated-badge.tsx'
import { WhyButton } from '../../run-view/why/why-button.tsx'

/** A run on the Runs page: what was asked, what it waits for, and its trace. */
export function SelectedRun({ runId, onClose }: { runId: string; onClose: () => void }) {
  const { log } = useRun(runId)
  const { state, isOfTeam } = log ?? {}
  const agent = useDocument((project) => state && agentTitle(project, state.agent))
  const { name } = useParams({ from: '/projects/$name' })
  const { rating } = useRating(runId)
  const stop = useStopRun()
  const mergeSearch = useMergeSearch()
  const status = state?.status
  useEffect(() => {
    if (status) void queryClient.invalidateQueries(trpc.runs.list.pathFilter())
  }, [status])

  const approvals = state ? pendingApprovals(state) : []
  return (
    <div className="flex h-full flex-col max-md:overflow-y-auto">
      {state && (
        <div className="flex flex-wrap items-center gap-x-3 gap-y-2 border-b px-3.5 py-2.5">
          <div className="min-w-0 flex-1 basis-72">
            <h2 dir="auto" className="truncate font-semibold text-lg">
              {state.message.trim().slice(0, 300) || state.attachments.map(({ name }) => name).join(', ')}
            </h2>
            <p className="truncate text-muted text-sm">
              To {isOfTeam ? agent : 'the copilot'} · {formatMoment(state.createdAt)}
            </p>
          </div>
          {isSimulated(state) && <SimulatedBadge />}
          {isOfTeam && !['test', COMPARE_CHANNEL, TRIAL_CHANNEL].includes(log?.channel ?? '') && (
            <Button asChild size="sm">
              <Link to="/projects/$name/conversations/$id" params={{ name, id: runId }} search={{ at: runId }}>
                <MessagesSquare /> Transcript
              </Link>
            </Button>
          )}
          {isOfTeam && (
            <Button size="sm" onClick={() => mergeSearch({ memory: runId })}>
              <Brain /> Conversation memory
            </Button>
          )}
          {hasEnded(state.status) ? (
            isOfTeam && (
              <>
                {rating?.rating === 'down' ? <MakeTestButton runId={runId} /> : <SaveAsTestButton runId={runId} />}
                <WhyButton runId={runId} />
              </>
            )
          ) : (
            <ForBuilders>
              <Button size="sm" loading={stop.isPending} onClick={() => stop.mutate({ runId })}>
                Stop
              </Button>
            </ForBuilders>
          )}
          <RunFiles label="Attachments" runId={runId} files={state.attachments} className="basis-full" />
          {rating && (
            <div className="basis-full">
              <RatingNote rating={rating} />
            </div>
          )}
        </div>
      )}
      {approvals.length > 0 && (
        <div className="shrink-0 overflow-y-auto md:max-h-1/2 border-b p-3.5">
          <div className="grid grid-cols-[repeat(auto-fill,minmax(min(22rem,100%),1fr))] items-start gap-2.5">
            <PendingApprovals runId={runId} approvals={approvals} />
          </div>
        </div>
      )}
      <div className="min-h-0 flex-1 max-md:h-full max-md:flex-none">
        <TracePanel runId={runId} onClose={onClose} hasWhyAbove />
      </div>
    </div>
  )
}
