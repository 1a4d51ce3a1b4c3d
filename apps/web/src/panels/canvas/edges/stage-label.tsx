import { useSelect } from '../../../editor/view/builder-view.ts'
import { useToolActivity } from '../../../run-view/activity/activity-store.ts'
import { EdgeLabel } from './edge-label.tsx'
import { useCallProblems } from './use-call-problems.ts'

export function StageLabel({ sequence, number }: { sequence: string; number: string }) {
  const select = useSelect()
  const problems = useCallProblems({ section: 'agents', name: sequence }, { kind: 'stage', name: number })
  const field = `agents.${sequence}.stages.${Number(number) - 1}.task`
  return (
    <EdgeLabel
      aria-label={`Stage ${number} of ${sequence}`}
      className="min-w-6 justify-center border-line-strong px-1.5 font-semibold text-fg"
      problems={problems}
      activity={useToolActivity(sequence, number)}
      onClick={() => select({ kind: 'agent', name: sequence }, { field })}
    >
      {number}
    </EdgeLabel>
  )
}
