import type { Link, Owner } from '@baton/spec'
import type { EdgeProps } from '@xyflow/react'
import { Forward } from 'lucide-react'
import { Fragment, memo } from 'react'
import { cn } from '../../../base/ui/cn.ts'
import { useBuilderSearch, useSelect } from '../../../editor/view/builder-view.ts'
import { useToolActivity } from '../../../run-view/activity/activity-store.ts'
import { useIsDetailed } from '../cards/card-frame.tsx'
import { useTool } from '../cards/use-tool.ts'
import { MAX_LABEL_WIDTH } from '../graph/auto-layout.ts'
import type { LinkEdge } from '../graph/flow-elements.ts'
import { linkPath } from '../graph/link-path.ts'
import { approvalLabel, toolMarks } from '../tool-marks.ts'
import { EdgeLabel, EdgeLabels } from './edge-label.tsx'
import { EdgeLine } from './edge-line.tsx'
import { TrafficBand, TrafficCount } from './edge-traffic.tsx'
import { StageLabel } from './stage-label.tsx'
import { useCallProblems } from './use-call-problems.ts'

const MIN_LABEL_WIDTH = 120
/** How far a hand-off runs beside a delegation between the same two agents. */
const BESIDE = 8

interface CallProps extends Pick<Link, 'kind' | 'name'> {
  caller: string
  owner: Owner
}

/** Calls of one kind share a line. The first draws it; another draws over it only with something to show. */
function CallLine({ isFirst, line, ...call }: CallProps & { isFirst: boolean; line: ReturnType<typeof linkPath> }) {
  const broken = useCallProblems(call.owner, call).length > 0
  const activity = useToolActivity(call.caller, call.name)
  if (!isFirst && !broken && !activity) return null
  return <EdgeLine kind={call.kind} broken={broken} activity={activity} path={line.path} tip={line.tip} />
}

const ToolLabel = memo(function ToolLabel({ caller, owner, kind, name }: CallProps) {
  const { path, tool, problems } = useTool(owner, name)
  const select = useSelect()
  const guard = tool?.availableWhen && `Available when ${tool.availableWhen}`
  return (
    <EdgeLabel
      title={[tool?.description, guard].filter(Boolean).join('\n')}
      aria-pressed={useBuilderSearch((search) => search.select === path)}
      problems={problems}
      activity={useToolActivity(caller, name)}
      className={cn(
        kind === 'handoff' && 'border-handoff-solid/40 bg-handoff-soft text-handoff',
        tool?.approval && 'border-warning-line bg-warning-soft text-warning',
      )}
      onClick={() => select({ kind: 'tool', owner, name })}
    >
      {kind === 'handoff' && <Forward aria-label="Hand-off" className="size-3 shrink-0" />}
      <span className="truncate">{name}</span>
      {[approvalLabel(tool) ?? [], toolMarks(tool)].flat().map((mark) => (
        <span key={mark} className="font-medium">{` · ${mark}`}</span>
      ))}
    </EdgeLabel>
  )
})

/** The delegations, hand-offs or stages that lead from one agent to another. */
export const CallsEdge = memo(function CallsEdge({ data, ...ends }: EdgeProps<LinkEdge<'calls'>>) {
  const isDetailed = useIsDetailed()
  if (!data) return null
  const { caller, owner, calls, isTwoWay } = data
  const line = linkPath(ends, isTwoWay)
  // A label can grow after the layout has left room for it, and would then run under the cards.
  const maxWidth = Math.min(MAX_LABEL_WIDTH - 16, Math.max(line.room - 8, MIN_LABEL_WIDTH))
  return (
    <>
      <TrafficBand caller={caller} names={calls.map(({ name }) => name)} path={line.path} />
      {calls.map((call) => (
        <g key={call.name} transform={call.kind === calls[0]?.kind ? undefined : `translate(0 ${BESIDE})`}>
          <CallLine
            {...call}
            caller={caller}
            owner={owner}
            isFirst={calls.find(({ kind }) => kind === call.kind) === call}
            line={line}
          />
        </g>
      ))}
      {isDetailed && (
        <EdgeLabels x={line.x} y={line.y} maxWidth={maxWidth}>
          {calls.map((call) => (
            <Fragment key={call.name}>
              {call.kind === 'stage' ? (
                <StageLabel sequence={caller} number={call.name} />
              ) : (
                <ToolLabel {...call} caller={caller} owner={owner} />
              )}
              <TrafficCount caller={caller} name={call.name} />
            </Fragment>
          ))}
        </EdgeLabels>
      )}
    </>
  )
})
