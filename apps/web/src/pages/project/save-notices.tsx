import { useMutation } from '@tanstack/react-query'
import { CloudOff, GitCompareArrows } from 'lucide-react'
import { useState } from 'react'
import { errorMessage } from '../../base/api/error-message.ts'
import { onDemand } from '../../base/browser/on-demand.ts'
import { countOf } from '../../base/format/count-of.ts'
import { Button } from '../../base/ui/button.tsx'
import { flushDocument } from '../../editor/document/document-store.ts'
import { useProjectStatus } from '../../editor/document/open-project.ts'
import { exportDraft } from './project-dialogs.ts'

const ConflictDialog = onDemand(() => import('./conflict-dialog.tsx'), 'ConflictDialog')

const bar = 'flex shrink-0 items-center gap-2 border-b px-4 py-1.5 [&>svg]:size-4 [&>svg]:shrink-0'

function SaveFailure() {
  const error = useProjectStatus((state) => state.error)
  const atRisk = useProjectStatus((state) => state.atRisk)
  const retry = useMutation({ mutationFn: flushDocument })
  return (
    <section aria-label="Saving" className={`${bar} border-danger-line bg-danger-soft text-danger`}>
      <CloudOff aria-hidden />
      <p role="alert" className="wrap-anywhere flex-1">
        <span className="font-medium">Your edits are not saved.</span> {errorMessage(error)}{' '}
        {atRisk ? 'Keep this tab open, or export them.' : 'This browser keeps them meanwhile.'}
      </p>
      <Button size="sm" onClick={() => exportDraft('yaml')}>
        Export
      </Button>
      <Button size="sm" loading={retry.isPending} onClick={() => retry.mutate()}>
        Try again
      </Button>
    </section>
  )
}

function Conflicts() {
  const conflicts = useProjectStatus((state) => state.conflicts)
  const [isReviewing, setReviewing] = useState(false)
  return (
    <section aria-label="Conflicts" className={`${bar} border-warning-line bg-warning-soft text-warning`}>
      <GitCompareArrows aria-hidden />
      <p role="alert" className="flex-1">
        <span className="font-medium">
          You changed {countOf(conflicts.length, 'field')} that somebody also changed elsewhere.
        </span>{' '}
        The saved version is in use, and yours is kept until you choose.
      </p>
      <Button size="sm" onClick={() => setReviewing(true)}>
        Review
      </Button>
      {isReviewing && <ConflictDialog conflicts={conflicts} onClose={() => setReviewing(false)} />}
    </section>
  )
}

/** Bars below the header, for what needs the user before all their work is stored. */
export function SaveNotices() {
  const hasFailed = useProjectStatus((state) => state.status === 'failed')
  const hasConflicts = useProjectStatus((state) => state.conflicts.length > 0)
  return (
    <>
      {hasFailed && <SaveFailure />}
      {hasConflicts && <Conflicts />}
    </>
  )
}
