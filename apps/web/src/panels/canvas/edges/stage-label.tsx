import { useToolActivity } from '../../../run-view/activity/activity-store.ts'
import { stagePath, useSelectable } from '../use-select-path.ts'
import { EdgeLabel } from './edge-label.tsx'
import { useCallProblems } from './use-call-problems.ts'

export function StageLabel({ sequence, number }: { sequence: string; number: string }) {
  const { props } = useSelectable(stagePath(sequence, number))
  const problems = useCallProblems({ section: 'agents', name: sequence }, { kind: 'stage', name: number })
  return (
    <EdgeLabel
      aria-label={`Stage ${number} of ${sequence}`}
      className="min-w-6 justify-center border-line-strong px-1.5 font-semibold text-fg"
      problems={problems}
      activity={useToolActivity(sequence, number)}
      {...props}
    >
      {number}
    </EdgeLabel>
  )
}
