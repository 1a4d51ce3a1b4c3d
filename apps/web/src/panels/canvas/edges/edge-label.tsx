import type { Problem } from '@baton/spec'
import { EdgeLabelRenderer } from '@xyflow/react'
import { CircleAlert } from 'lucide-react'
import type { ComponentProps, ReactNode } from 'react'
import { cn } from '../../../base/ui/cn.ts'
import type { Activity } from '../../../run-view/activity/activity-store.ts'

/** A stack of labels, centred on a point of an edge. */
export function EdgeLabels({
  x,
  y,
  maxWidth,
  children,
}: {
  x: number
  y: number
  maxWidth?: number
  children: ReactNode
}) {
  return (
    <EdgeLabelRenderer>
      <div
        className="canvas-words nopan absolute flex w-max flex-col items-center gap-0.5"
        style={{ maxWidth, transform: `translate(-50%, -50%) translate(${x}px, ${y}px)` }}
      >
        {children}
      </div>
    </EdgeLabelRenderer>
  )
}

interface EdgeLabelProps extends ComponentProps<'button'> {
  problems: Problem[]
  activity: Activity | undefined
}

export function EdgeLabel({ problems, activity, title, className, children, ...props }: EdgeLabelProps) {
  return (
    <button
      type="button"
      title={problems[0]?.message ?? title}
      className={cn(
        'pointer-events-auto flex min-h-6 max-w-full flex-wrap items-center justify-center gap-x-1 gap-y-0.5 rounded-xl border bg-raised in-[.canvas-small]:px-1 px-2 py-[3px] text-muted text-sm/4 hover:border-edge',
        className,
        problems.length > 0 && 'border-danger-line bg-danger-soft text-danger',
        activity === 'running' && 'border-agent-solid',
        activity === 'waiting' && 'border-warning-solid ring-3 ring-warning-solid/30',
        activity === 'highlighted' && 'border-model-solid ring-3 ring-model-solid/30',
        props['aria-pressed'] && 'border-accent ring-3 ring-accent/20 hover:border-accent',
      )}
      {...props}
    >
      {problems.length > 0 && <CircleAlert aria-label="Has a problem:" className="size-3 shrink-0" />}
      {children}
      {problems.some(({ code }) => code === 'delegation-cycle') && <span className="font-medium"> · cycle</span>}
    </button>
  )
}
