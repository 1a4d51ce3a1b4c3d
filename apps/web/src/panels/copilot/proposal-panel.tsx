import './proposal.css'
import { endedEarly } from '@baton/spec'
import { Sparkles } from 'lucide-react'
import { type ReactNode, useDeferredValue, useLayoutEffect, useState } from 'react'
import { Button } from '../../base/ui/button.tsx'
import { cn } from '../../base/ui/cn.ts'
import { ConfirmDialog } from '../../base/ui/confirm-dialog.tsx'
import { focusHome } from '../../base/ui/return-focus.ts'
import { Spinner } from '../../base/ui/spinner.tsx'
import { askCopilot } from '../../editor/copilot/ask-copilot.ts'
import { focusCopilot } from '../../editor/copilot/bar-state.ts'
import { useCopilotState } from '../../editor/copilot/copilot-store.ts'
import { acceptProposal, discardProposal } from '../../editor/copilot/decide.ts'
import { mergeProposal } from '../../editor/copilot/merge-proposal.ts'
import { overlayOf } from '../../editor/copilot/overlay-of.ts'
import { useCopilot } from '../../editor/copilot/use-copilot.ts'
import { type MergedProposal, useMergedProposal } from '../../editor/copilot/use-merged-proposal.ts'
import { setOverlay } from '../../editor/view/shown-document.ts'
import { useRunValue } from '../../run-view/feed/use-run.ts'
import { headlineOf } from './headline-of.ts'
import { Notices } from './notices.tsx'
import { Doing, StopButton } from './progress.tsx'
import { ReviewDialog } from './review-dialog.tsx'
import { TraceLink, tryInWords } from './trace-link.tsx'
import { Turns } from './turns.tsx'
import { useFollowRun } from './use-follow-run.ts'
import { useVerdict } from './use-verdict.ts'

interface HeadProps {
  icon: ReactNode
  title: ReactNode
  status: ReactNode
  children: ReactNode
}

function Head({ icon, title, status, children }: HeadProps) {
  return (
    <div className="flex shrink-0 flex-wrap items-center justify-end gap-x-2.5 gap-y-1.5 px-3 py-2.5">
      <div className="flex min-w-0 flex-1 basis-56 items-start gap-2.5">
        <span className="mt-0.5 shrink-0 text-accent *:size-4">{icon}</span>
        <div className="wrap-anywhere min-w-0">
          <h3 dir="auto" className="line-clamp-3 font-semibold">
            {title}
          </h3>
          <p className="text-muted text-sm">{status}</p>
        </div>
      </div>
      <div className="flex gap-1.5">{children}</div>
    </div>
  )
}

function AtWork({ merged: { proposal, changes }, runId }: { merged: MergedProposal; runId: string }) {
  const isSending = useCopilotState('isSending')
  const request = useCopilotState('request')
  const message = isSending ? request?.message : proposal.turns.at(-1)?.message
  return (
    <Head
      icon={<Spinner />}
      title={isSending ? 'Sending…' : <Doing runId={runId} />}
      status={
        <span className="flex gap-2">
          <span dir="auto" className="line-clamp-1">
            {changes.length > 0
              ? `So far: ${headlineOf(changes).replace(/^./, (first) => first.toLowerCase())}`
              : message}
          </span>
          {!isSending && <TraceLink runId={runId}>Copilot's trace</TraceLink>}
        </span>
      }
    >
      {!isSending && <StopButton runId={runId} />}
    </Head>
  )
}

/** A proposal of Improve has no run. */
function Done({ merged, runId }: { merged: MergedProposal; runId: string | undefined }) {
  const { proposal, changes } = merged
  const verdict = useVerdict(merged)
  const [dialog, setDialog] = useState<'review' | 'discard'>()
  const closeDialog = () => setDialog(undefined)
  const isUnfinished = useRunValue(runId, ({ log }) => log && endedEarly(log.state.status))
  const hasChanges = changes.length > 0
  const tried = verdict.isEditedSince ? undefined : proposal.tries.findLast(({ isCurrent }) => isCurrent)

  /** The button goes away, and the focus with it. Ctrl Z must reach the draft, so that goes to the canvas. */
  const deciding = (decide: typeof acceptProposal) => () => {
    focusHome()
    decide(proposal)
  }
  const decisions = (
    <>
      <Button onClick={() => setDialog('discard')}>Discard</Button>
      <Button variant="primary" onClick={deciding(acceptProposal)}>
        Accept
      </Button>
    </>
  )

  function runTests(): void {
    focusCopilot()
    void askCopilot({ message: 'Run the tests.', runsTests: true })
  }

  return (
    <>
      {hasChanges ? (
        <Head
          icon={<Sparkles aria-hidden />}
          title={headlineOf(changes)}
          status={
            <>
              {isUnfinished && <span className="font-medium text-danger">The copilot did not finish. </span>}
              <span className={cn(verdict.isFailing && 'text-danger')}>{verdict.sentence}</span>{' '}
              {verdict.isUntested && (
                <Button variant="link" size="sm" className="me-1" onClick={runTests}>
                  Run tests
                </Button>
              )}{' '}
              {tried && <TraceLink runId={tried.runId}>{tryInWords(tried)}</TraceLink>}
            </>
          }
        >
          <Button onClick={() => setDialog('review')}>Review</Button>
          {decisions}
        </Head>
      ) : (
        <Head
          icon={<Sparkles aria-hidden />}
          title={proposal.turns.at(-1)?.message ?? 'The draft has these changes already'}
          status="No change is proposed."
        >
          <Button onClick={deciding(discardProposal)}>Dismiss</Button>
        </Head>
      )}
      <section
        aria-label="The copilot's answer"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: It scrolls.
        tabIndex={0}
        className="more-below flex min-h-7 flex-col gap-1.5 overflow-y-auto ps-9.5 pe-3 pb-2.5 -outline-offset-2 *:shrink-0"
      >
        <Notices merged={merged} fromMerge={verdict.fromMerge} />
        <Turns turns={proposal.turns} />
        <p className="text-muted text-sm">
          {hasChanges && 'Agent Chat uses the draft until you accept. '}
          {runId && <TraceLink runId={runId}>Copilot's trace</TraceLink>}
        </p>
      </section>
      {dialog === 'review' && hasChanges && (
        <ReviewDialog merged={merged} verdict={verdict} onClose={closeDialog}>
          {decisions}
        </ReviewDialog>
      )}
      {dialog === 'discard' && (
        <ConfirmDialog
          title="Discard the proposal?"
          description="It cannot be brought back. To keep a part of it, tell the copilot what should be different."
          confirmLabel="Discard"
          onConfirm={deciding(discardProposal)}
          onOpenChange={closeDialog}
        />
      )}
    </>
  )
}

/** The open proposal. For as long as this is mounted, the canvas shows it too. */
export function ProposalPanel() {
  const { proposal, isWorking } = useCopilot()
  const runId = proposal?.turns.at(-1)?.runId
  useFollowRun(runId)
  useLayoutEffect(() => {
    if (proposal) setOverlay((draft) => overlayOf(mergeProposal(proposal, draft)))
  }, [proposal])
  useLayoutEffect(() => () => setOverlay(), [])

  // A keystroke in a form is drawn before the proposal is checked again. What the copilot sends is shown at once.
  const current = useMergedProposal()
  const deferred = useDeferredValue(current)
  const merged = deferred?.proposal === proposal ? deferred : current
  if (!merged || !(runId || merged.proposal.figures)) return null
  return (
    <div className="relative flex min-h-0 flex-col overflow-y-auto border-b">
      {isWorking && runId ? <AtWork merged={merged} runId={runId} /> : <Done merged={merged} runId={runId} />}
      <p role="status" className="sr-only">
        {!isWorking && (merged.changes.length > 0 ? 'The copilot has a proposal.' : 'The copilot has answered.')}
      </p>
    </div>
  )
}
