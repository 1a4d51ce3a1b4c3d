import { type EdgeProps, getSmoothStepPath, Position } from '@xyflow/react'
import { memo } from 'react'
import { useToolActivity } from '../../../run-view/activity/activity-store.ts'
import type { LinkEdge } from '../graph/flow-elements.ts'
import { linkPath } from '../graph/link-path.ts'
import { EdgeLabels } from './edge-label.tsx'
import { EdgeLine } from './edge-line.tsx'
import { StageLabel } from './stage-label.tsx'

const BRANCH_DROP = 24

export const PlainEdge = memo(function PlainEdge(props: EdgeProps<LinkEdge<'plain'>>) {
  const { caller = '', tool = '', kind, broken } = props.data ?? {}
  const activity = useToolActivity(caller, tool)
  const isDownward = props.sourcePosition === Position.Bottom
  const path = isDownward
    ? getSmoothStepPath({ ...props, borderRadius: 10, offset: 8, centerY: props.sourceY + BRANCH_DROP })[0]
    : linkPath(props).path
  return (
    <>
      <EdgeLine path={path} kind={kind} broken={broken} activity={activity} />
      {kind === 'stage' && (
        <EdgeLabels x={props.targetX} y={props.targetY - BRANCH_DROP}>
          <StageLabel sequence={caller} number={tool} />
        </EdgeLabels>
      )}
    </>
  )
})
