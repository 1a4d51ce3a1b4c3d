import { BellOff, CircleAlert, CircleCheck, TriangleAlert } from 'lucide-react'
import { onDemand, useIsInUse } from '../../base/browser/on-demand.ts'
import { countOf } from '../../base/format/count-of.ts'
import { Button } from '../../base/ui/button.tsx'
import { IconButton } from '../../base/ui/icon-button.tsx'
import { useFindings } from '../../editor/problems/findings-store.ts'
import { useProblems, useProblemsStore } from '../../editor/problems/problems-store.ts'
import { useSubject } from '../../editor/view/canvas-subject.ts'
import { ProblemsPopover } from './problems-popover.tsx'

const ProblemList = onDemand(() => import('../../editor/problems/problem-list.tsx'), 'ProblemList')

const BudgetButton = onDemand(() => import('./budget-button.tsx'), 'BudgetButton')

const WarningList = onDemand(() => import('./warning-list.tsx'), 'WarningList')

/** Beside the errors it shows only its number, so that both fit a narrow canvas. */
function WarningsButton({ isBrief }: { isBrief: boolean }) {
  const { open, dismissed } = useFindings()
  if (open.length + dismissed.length === 0) return null
  const trigger =
    open.length > 0 ? (
      <Button
        size="sm"
        aria-label={countOf(open.length, 'warning')}
        className="border-warning-line bg-warning-soft text-warning hover:bg-warning-soft"
      >
        <TriangleAlert />
        {isBrief ? open.length : countOf(open.length, 'warning')}
      </Button>
    ) : (
      <IconButton label={`${dismissed.length} dismissed`} className="bg-canvas">
        <BellOff />
      </IconButton>
    )
  return <ProblemsPopover trigger={trigger}>{(controls) => <WarningList {...controls} />}</ProblemsPopover>
}

/** The project's errors, the doctor's warnings and, on the Overview, the budgets. */
export function ProblemsButton() {
  const errors = useProblems()
  const isKnown = useProblemsStore((state) => state.isKnown)
  const hasWarnings = useFindings(({ open }) => open.length > 0)
  const isOverview = !useSubject()
  const isInUse = useIsInUse()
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
        <p className="flex h-7 shrink-0 items-center gap-1.5 rounded-md bg-canvas px-1.5 text-muted text-sm">
          <CircleCheck aria-hidden className="size-3.5 text-success" />
          No problems
        </p>
      )}
      <WarningsButton isBrief={errors.length > 0} />
      {isOverview && isInUse && <BudgetButton />}
    </>
  )
}
