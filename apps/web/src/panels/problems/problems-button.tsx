import { CircleAlert, TriangleAlert } from 'lucide-react'
import { onDemand } from '../../base/browser/on-demand.ts'
import { countOf } from '../../base/format/count-of.ts'
import { Button } from '../../base/ui/button.tsx'
import { useFindings } from '../../editor/problems/findings-store.ts'
import { useProblems, useProblemsStore } from '../../editor/problems/problems-store.ts'
import { useSubject } from '../../editor/view/canvas-subject.ts'
import { BudgetButton } from './budget-button.tsx'
import { ProblemsPopover } from './problems-popover.tsx'

const ProblemList = onDemand(() => import('../../editor/problems/problem-list.tsx'), 'ProblemList')

const WarningList = onDemand(() => import('./warning-list.tsx'), 'WarningList')

function WarningsButton() {
  const { open, dismissed } = useFindings()
  if (open.length + dismissed.length === 0) return null
  const trigger =
    open.length > 0 ? (
      <Button size="sm" className="border-warning-line bg-warning-soft text-warning hover:bg-warning-soft">
        <TriangleAlert />
        {countOf(open.length, 'warning')}
      </Button>
    ) : (
      <Button size="sm" variant="ghost" className="bg-canvas font-normal">
        {dismissed.length} dismissed
      </Button>
    )
  return <ProblemsPopover trigger={trigger}>{(controls) => <WarningList {...controls} />}</ProblemsPopover>
}

/** The project's errors, the doctor's warnings and, on the Overview, the budgets. */
export function ProblemsButton() {
  const errors = useProblems()
  const isKnown = useProblemsStore((state) => state.isKnown)
  const hasWarnings = useFindings(({ open }) => open.length > 0)
  const isOverview = !useSubject()
  return (
    <>
      {errors.length > 0 && (
        <ProblemsPopover
          trigger={
            <Button size="sm" className="border-danger-line bg-danger-soft text-danger hover:bg-danger-soft">
              <CircleAlert />
              {countOf(errors.length, 'problem')}
            </Button>
          }
        >
          {({ follow }) => <ProblemList problems={errors} onFollow={follow} />}
        </ProblemsPopover>
      )}
      {isKnown && errors.length === 0 && !hasWarnings && (
        <p className="shrink-0 rounded-md bg-canvas px-1 text-sm text-subtle">No problems</p>
      )}
      <WarningsButton />
      {isOverview && <BudgetButton />}
    </>
  )
}
