import type { Owner } from '@baton/spec'
import { EdgeLabelRenderer, type EdgeProps } from '@xyflow/react'
import { CircleAlert } from 'lucide-react'
import { memo } from 'react'
import { cn } from '../../../ui/cn.ts'
import { useBuilderSearch, useSelect } from '../../builder/builder-view.ts'
import { useToolActivity } from '../../runs/activity-store.ts'
import { approvalLabel } from '../approval-label.ts'
import { useIsDetailed } from '../cards/card-frame.tsx'
import { useTool } from '../cards/use-tool.ts'
import { MAX_LABEL_WIDTH } from '../graph/auto-layout.ts'
import type { LinkEdge } from '../graph/flow-elements.ts'
import { linkPath } from '../graph/link-path.ts'
import { EdgeLine } from './edge-line.tsx'

const MIN_LABEL_WIDTH = 120

interface ToolProps {
  caller: string
  owner: Owner
  name: string
}

/** The tools between two agents share a line. The first draws it; another draws over it only with something to show. */
function ToolLine({
  caller,
  owner,
  name,
  isFirst,
  ...line
}: ToolProps & { isFirst: boolean; path: string; tip: { x: number; y: number } }) {
  const broken = useTool(owner, name).problems.length > 0
  const activity = useToolActivity(caller, name)
  return isFirst || broken || activity ? <EdgeLine dashed broken={broken} activity={activity} {...line} /> : null
}

const ToolLabel = memo(function ToolLabel({ caller, owner, name }: ToolProps) {
  const { path, tool, problems } = useTool(owner, name)
  const activity = useToolActivity(caller, name)
  const isSelected = useBuilderSearch((search) => search.select === path)
  const select = useSelect()
  const isCycle = problems.some((problem) => problem.code === 'delegation-cycle')
  return (
    <button
      type="button"
      title={problems[0]?.message ?? tool?.description}
      aria-pressed={isSelected}
      onClick={() => select({ kind: 'tool', owner, name })}
      className={cn(
        'pointer-events-auto flex h-6 max-w-full items-center gap-1 whitespace-nowrap rounded-full border bg-raised px-2 text-muted text-xs hover:border-edge',
        tool?.approval && 'border-warning-line bg-warning-soft text-warning',
        problems.length > 0 && 'border-danger-line bg-danger-soft text-danger',
        activity === 'running' && 'border-agent-solid',
        activity === 'waiting' && 'border-warning-solid ring-3 ring-warning-solid/30',
        activity === 'highlighted' && 'border-model-solid ring-3 ring-model-solid/30',
        isSelected && 'border-accent ring-3 ring-accent/20 hover:border-accent',
      )}
    >
      {problems.length > 0 && <CircleAlert aria-label="Has a problem:" className="size-3 shrink-0" />}
      <span className="truncate">{name}</span>
      {tool?.approval && <span className="font-medium"> · {approvalLabel(tool)}</span>}
      {isCycle && <span className="font-medium"> · cycle</span>}
    </button>
  )
})

export const DelegationEdge = memo(function DelegationEdge({ data, ...ends }: EdgeProps<LinkEdge<'delegation'>>) {
  const isDetailed = useIsDetailed()
  if (!data) return null
  const { caller, owner, tools } = data
  const { path, x, y } = linkPath(ends)
  const tip = { x: ends.targetX, y: ends.targetY }
  // A label can grow after the layout has left room for it, and would then run under the cards.
  const gap = ends.targetX - ends.sourceX
  const maxWidth = Math.min(MAX_LABEL_WIDTH - 16, gap > 0 ? Math.max(gap - 8, MIN_LABEL_WIDTH) : Infinity)
  return (
    <>
      {tools.map((name, index) => (
        <ToolLine key={name} caller={caller} owner={owner} name={name} isFirst={index === 0} path={path} tip={tip} />
      ))}
      {isDetailed && (
        <EdgeLabelRenderer>
          <div
            className="nopan absolute flex w-max flex-col items-center gap-0.5"
            style={{ maxWidth, transform: `translate(-50%, -50%) translate(${x}px, ${y}px)` }}
          >
            {tools.map((name) => (
              <ToolLabel key={name} caller={caller} owner={owner} name={name} />
            ))}
          </div>
        </EdgeLabelRenderer>
      )}
    </>
  )
})
