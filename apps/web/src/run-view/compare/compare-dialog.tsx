import { pendingApprovals } from '@baton/spec'
import { errorMessage } from '../../base/api/error-message.ts'
import { Button } from '../../base/ui/button.tsx'
import { Dialog, DialogFooter } from '../../base/ui/dialog.tsx'
import { ErrorState } from '../../base/ui/error-state.tsx'
import { Spinner } from '../../base/ui/spinner.tsx'
import { useMergeSearch } from '../../editor/view/builder-view.ts'
import { PendingApprovals } from '../approvals/pending-approvals.tsx'
import { useRun } from '../feed/use-run.ts'
import { SaveAsTestButton } from '../save-as-test/save-as-test-button.tsx'
import { PAIR_COLUMNS } from './pair-list.tsx'
import { PairedSteps, RunHeading } from './paired-steps.tsx'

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
            <RunHeading title="Original" log={original.log} />
            <RunHeading title="Fork" log={fork.log} />
          </div>
          {approvals.length > 0 && (
            <div className="flex max-h-2/5 shrink-0 flex-col gap-2.5 overflow-y-auto border-b px-5 py-3">
              <PendingApprovals runId={forkId} approvals={approvals} />
            </div>
          )}
          <div className="min-h-0 flex-1">
            <PairedSteps original={original.log.state} fork={fork.log.state} version={`${original.seq} ${fork.seq}`} />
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
