import { pendingApprovals, type RunState } from '@baton/spec'
import { useMemo, useState } from 'react'
import { errorMessage } from '../../base/api/error-message.ts'
import { Button } from '../../base/ui/button.tsx'
import { Dialog, DialogFooter } from '../../base/ui/dialog.tsx'
import { ErrorState } from '../../base/ui/error-state.tsx'
import { ResizableGroup, ResizablePanel, ResizeHandle } from '../../base/ui/resizable.tsx'
import { Spinner } from '../../base/ui/spinner.tsx'
import { useMergeSearch } from '../../editor/view/builder-view.ts'
import { PendingApprovals } from '../approvals/pending-approvals.tsx'
import type { RunLog } from '../feed/run-log.ts'
import { useRun } from '../feed/use-run.ts'
import { SaveAsTestButton } from '../save-as-test/save-as-test-button.tsx'
import { TraceSummary } from '../trace/trace-summary.tsx'
import { PairDetails } from './pair-details.tsx'
import { PAIR_COLUMNS, PairList } from './pair-list.tsx'
import { pairSpans } from './pair-spans.ts'

function Steps({ original, fork, version }: { original: RunState; fork: RunState; version: string }) {
  // The logs change in place, and `version` says when.
  const pairs = useMemo(() => pairSpans(original, fork), [original, fork, version])
  const [key, setKey] = useState<string>()
  const selected = Math.max(
    0,
    pairs.findIndex((pair) => pair.key === key),
  )
  const pair = pairs[selected]
  return (
    <ResizableGroup orientation="vertical">
      <ResizablePanel defaultSize="48%" minSize={60}>
        <PairList original={original} fork={fork} pairs={pairs} selected={selected} onSelect={setKey} />
      </ResizablePanel>
      <ResizeHandle label="Resize the differences" />
      <ResizablePanel minSize={60}>
        {pair && <PairDetails original={original} fork={fork} pair={pair} />}
      </ResizablePanel>
    </ResizableGroup>
  )
}

function Heading({ title, log }: { title: string; log: RunLog }) {
  return (
    <div className="flex min-w-0 items-center gap-2">
      <h3 className="font-semibold">{title}</h3>
      <TraceSummary log={log} />
    </div>
  )
}

/** A fork beside the run that it came from, step by step. */
export function CompareDialog({ forkId, originalId }: { forkId: string; originalId: string }) {
  const mergeSearch = useMergeSearch()
  const [original, fork] = [useRun(originalId), useRun(forkId)]
  const close = () => void mergeSearch({ compare: undefined })
  const approvals = fork.log ? pendingApprovals(fork.log.state) : []
  return (
    <Dialog size="full" title="The fork beside its original" onOpenChange={close}>
      {original.log && fork.log ? (
        <>
          <div className={`${PAIR_COLUMNS} shrink-0 border-b pb-2`}>
            <Heading title="Original" log={original.log} />
            <Heading title="Fork" log={fork.log} />
          </div>
          {approvals.length > 0 && (
            <div className="flex max-h-2/5 shrink-0 flex-col gap-2.5 overflow-y-auto border-b px-5 py-3">
              <PendingApprovals runId={forkId} approvals={approvals} />
            </div>
          )}
          <div className="min-h-0 flex-1">
            <Steps original={original.log.state} fork={fork.log.state} version={`${original.seq} ${fork.seq}`} />
          </div>
        </>
      ) : original.error ? (
        <ErrorState className="flex-1" title="The original cannot be shown" message={errorMessage(original.error)} />
      ) : (
        <div className="grid flex-1 place-items-center text-muted">
          <Spinner label="Loading the runs" />
        </div>
      )}
      <DialogFooter>
        {original.log && (
          <Button
            className="me-auto"
            onClick={() => mergeSearch({ run: originalId, span: fork.log?.state.forkOf?.from, compare: undefined })}
          >
            Open the original
          </Button>
        )}
        {fork.log?.state.status === 'completed' && <SaveAsTestButton runId={forkId} size="md" />}
        <Button variant="primary" onClick={close}>
          Done
        </Button>
      </DialogFooter>
    </Dialog>
  )
}
