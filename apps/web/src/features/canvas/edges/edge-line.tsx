import { cn } from '../../../ui/cn.ts'
import type { Activity } from '../../runs/activity-store.ts'

const ACTIVITY_CLASSES: Record<Activity, string> = {
  running: 'canvas-flowing stroke-2 stroke-agent-solid',
  waiting: 'stroke-2 stroke-warning-solid',
  highlighted: 'stroke-2 stroke-model-solid',
}

interface EdgeLineProps {
  path: string
  dashed?: boolean
  broken?: boolean
  activity?: Activity
  /** Where an edge that runs from left to right ends in an arrowhead. */
  tip?: { x: number; y: number }
}

export function EdgeLine({ path, dashed, broken, activity, tip }: EdgeLineProps) {
  return (
    <g
      data-activity={activity}
      className={cn(
        'fill-none stroke-[1.5] stroke-edge',
        broken && 'stroke-danger-solid',
        activity && ACTIVITY_CLASSES[activity],
      )}
    >
      <path d={path} strokeDasharray={dashed ? '6 4' : undefined} />
      {tip && <path d={`M${tip.x - 6},${tip.y - 4} l5,4 l-5,4`} strokeLinejoin="round" strokeLinecap="round" />}
    </g>
  )
}
