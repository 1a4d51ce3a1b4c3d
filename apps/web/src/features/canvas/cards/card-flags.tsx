import type { Problem } from '@baton/spec'
import { CircleAlert, Hand } from 'lucide-react'
import { Badge } from '../../../ui/badge.tsx'
import { Spinner } from '../../../ui/spinner.tsx'
import { useSelect } from '../../builder/builder-view.ts'
import { countOf } from '../../builder/count-of.ts'
import { selectionAt } from '../../builder/selection.ts'
import type { Activity } from '../../runs/activity-store.ts'

function ProblemFlag({ problems }: { problems: Problem[] }) {
  const select = useSelect()
  const field = problems[0]?.path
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
      <Badge tone="danger" className="border border-danger-line">
        <CircleAlert aria-hidden />
        {countOf(problems.length, 'problem')}
      </Badge>
    </button>
  )
}

/** What needs attention, on a card's top edge. */
export function CardFlags({ problems, activity }: { problems: Problem[]; activity?: Activity }) {
  return (
    <div className="absolute -top-2.5 left-3 flex gap-1">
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
      {problems.length > 0 && <ProblemFlag problems={problems} />}
    </div>
  )
}
