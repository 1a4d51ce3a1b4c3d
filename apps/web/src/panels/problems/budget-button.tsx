import { iterationBudget, runLimits } from '@baton/spec'
import { Gauge } from 'lucide-react'
import { useDeferredValue, useMemo } from 'react'
import { onDemand } from '../../base/browser/on-demand.ts'
import { IconButton } from '../../base/ui/icon-button.tsx'
import { Popover } from '../../base/ui/popover.tsx'
import { useDocument } from '../../editor/document/document-store.ts'

const BudgetDetails = onDemand(() => import('./budget-details.tsx'), 'BudgetDetails')

/** Shown only while a team could need more model calls than a run may make. */
export function BudgetButton() {
  const project = useDeferredValue(useDocument((document) => document))
  const budget = useMemo(() => iterationBudget(project), [project])
  if (!budget?.parts.length || budget.modelCalls <= runLimits(project).modelCalls) return null
  return (
    <Popover
      label="Model calls in a run"
      className="flex w-104 flex-col gap-2.5 text-sm"
      trigger={
        <IconButton label="A long run could reach its limit of model calls" className="bg-canvas">
          <Gauge />
        </IconButton>
      }
    >
      <BudgetDetails project={project} budget={budget} />
    </Popover>
  )
}
