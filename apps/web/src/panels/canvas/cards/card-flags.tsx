import { type Change, isError, type Problem } from '@baton/spec'
import { CircleAlert, Hand, TriangleAlert } from 'lucide-react'
import { countOf } from '../../../base/format/count-of.ts'
import { Badge } from '../../../base/ui/badge.tsx'
import { Spinner } from '../../../base/ui/spinner.tsx'
import { useSelect } from '../../../editor/view/builder-view.ts'
import { selectionAt } from '../../../editor/view/selection.ts'
import type { Activity } from '../../../run-view/activity/activity-store.ts'

/** For errors, or else for warnings. */
function ProblemFlag({ problems }: { problems: Problem[] }) {
  const select = useSelect()
  const field = problems[0]?.path
  const isBroken = problems.some(isError)
  return (
    <button
      type="button"
      title={problems.map((problem) => problem.message).join('\n')}
      className="nodrag flex rounded-full"
      onClick={(event) => {
        event.stopPropagation()
        select(selectionAt(field), { field })
      }}
    >
      <Badge
        tone={isBroken ? 'danger' : 'warning'}
        className={isBroken ? 'border border-danger-line' : 'border border-warning-line'}
      >
        {isBroken ? <CircleAlert aria-hidden /> : <TriangleAlert aria-hidden />}
        {countOf(problems.length, isBroken ? 'problem' : 'warning')}
      </Badge>
    </button>
  )
}

interface CardFlagsProps {
  problems: Problem[]
  /** The doctor's. They wait until the card has no errors. */
  warnings: Problem[]
  activity?: Activity
  /** How it differs from the live version, while that is on show. */
  change?: Change['type']
}

/** What needs attention, on a card's top edge. */
export function CardFlags({ problems, warnings, activity, change }: CardFlagsProps) {
  const flagged = problems.length > 0 ? problems : warnings
  return (
    <div className="absolute -top-3.5 left-3 z-1 flex gap-1">
      {activity === 'running' && (
        <Badge tone="agent" className="border border-accent-line">
          <Spinner />
          working
        </Badge>
      )}
      {activity === 'waiting' && (
        <Badge tone="warning" className="border border-warning-line">
          <Hand aria-hidden />
          waiting
        </Badge>
      )}
      {change && (
        <Badge tone="accent" className="border border-accent-line">
          {change}
        </Badge>
      )}
      {flagged.length > 0 && <ProblemFlag problems={flagged} />}
    </div>
  )
}
