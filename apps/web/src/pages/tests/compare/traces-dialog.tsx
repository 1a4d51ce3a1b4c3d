import type { Attempt } from '@baton/spec'
import { useState } from 'react'
import { errorMessage } from '../../../base/api/error-message.ts'
import { Button } from '../../../base/ui/button.tsx'
import { Dialog, DialogFooter } from '../../../base/ui/dialog.tsx'
import { ErrorState } from '../../../base/ui/error-state.tsx'
import { Select } from '../../../base/ui/select.tsx'
import { Spinner } from '../../../base/ui/spinner.tsx'
import { PAIR_COLUMNS } from '../../../run-view/compare/pair-list.tsx'
import { PairedSteps, RunHeading } from '../../../run-view/compare/paired-steps.tsx'
import { useRun } from '../../../run-view/feed/use-run.ts'

function Traces({ ids, labels }: { ids: readonly [string, string]; labels: string[] }) {
  const [before, after] = [useRun(ids[0]), useRun(ids[1])]
  const error = before.error ?? after.error
  if (before.log && after.log) {
    return (
      <>
        <div className={`${PAIR_COLUMNS} shrink-0 border-b pb-2`}>
          <RunHeading title={labels[0] ?? ''} log={before.log} />
          <RunHeading title={labels[1] ?? ''} log={after.log} />
        </div>
        <div className="min-h-0 flex-1">
          <PairedSteps original={before.log.state} fork={after.log.state} version={`${before.seq} ${after.seq}`} />
        </div>
      </>
    )
  }
  if (error) return <ErrorState className="flex-1" title="A trace cannot be shown" message={errorMessage(error)} />
  return (
    <div className="grid flex-1 place-items-center text-muted">
      <Spinner label="Loading the runs" />
    </div>
  )
}

interface TracesDialogProps {
  title: string
  labels: string[]
  attempts: [Attempt, Attempt]
  onClose(): void
}

/** The traces of both sides, turn by turn. It opens on the first turn whose replies differ. */
export function TracesDialog({ title, labels, attempts: [before, after], onClose }: TracesDialogProps) {
  const turns = before.turns.flatMap(({ runId, reply }, index) => {
    const other = after.turns[index]
    return runId && other?.runId ? { ids: [runId, other.runId] as const, differs: reply !== other.reply } : []
  })
  const [index, setIndex] = useState(
    Math.max(
      0,
      turns.findIndex(({ differs }) => differs),
    ),
  )
  const turn = turns[index]
  return (
    <Dialog size="full" title={title} onOpenChange={onClose}>
      {turn && <Traces key={index} ids={turn.ids} labels={labels} />}
      <DialogFooter>
        {turns.length > 1 && (
          <Select
            aria-label="Turn"
            className="me-auto"
            value={index}
            onChange={({ target }) => setIndex(Number(target.value))}
          >
            {turns.map(({ ids, differs }, at) => (
              <option key={ids[0]} value={at}>
                Turn {at + 1}
                {differs && ' (differs)'}
              </option>
            ))}
          </Select>
        )}
        <Button variant="primary" onClick={onClose}>
          Done
        </Button>
      </DialogFooter>
    </Dialog>
  )
}
