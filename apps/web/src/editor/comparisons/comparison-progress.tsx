import { Square } from 'lucide-react'
import { errorMessage } from '../../base/api/error-message.ts'
import { formatNumber } from '../../base/format/run-figures.ts'
import { Button } from '../../base/ui/button.tsx'
import { ProgressBar } from '../../base/ui/progress-bar.tsx'
import { toast } from '../../base/ui/toast.tsx'
import { useProjectId } from '../document/document-store.ts'
import { ForBuilders } from '../view/for-builders.tsx'
import { type Report, useStopComparison } from './use-comparisons.ts'

export function ComparisonProgress({ report: { id, progress } }: { report: Report }) {
  const projectId = useProjectId()
  const stop = useStopComparison()
  const { done, total } = progress
  const onError = (error: unknown) => void toast.error(errorMessage(error))
  return (
    <div className="flex items-center gap-2 text-muted text-sm tabular-nums">
      <ProgressBar label="Compared so far" className="flex-1" done={done} total={total} />
      {formatNumber(done)} of {formatNumber(total)}
      <ForBuilders>
        <Button
          size="sm"
          loading={stop.isPending}
          onClick={() => stop.mutate({ projectId, comparisonId: id }, { onError })}
        >
          <Square /> Stop
        </Button>
      </ForBuilders>
    </div>
  )
}
