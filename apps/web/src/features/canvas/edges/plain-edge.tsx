import { type EdgeProps, getSmoothStepPath, Position } from '@xyflow/react'
import { memo } from 'react'
import { useToolActivity } from '../../runs/activity-store.ts'
import type { LinkEdge } from '../graph/flow-elements.ts'
import { linkPath } from '../graph/link-path.ts'
import { EdgeLine } from './edge-line.tsx'

const BRANCH_DROP = 24

export const PlainEdge = memo(function PlainEdge(props: EdgeProps<LinkEdge<'plain'>>) {
  const { caller = '', tool = '', dashed, broken } = props.data ?? {}
  const activity = useToolActivity(caller, tool)
  const isDownward = props.sourcePosition === Position.Bottom
  const path = isDownward
    ? getSmoothStepPath({ ...props, borderRadius: 10, offset: 8, centerY: props.sourceY + BRANCH_DROP })[0]
    : linkPath(props).path
  return <EdgeLine path={path} dashed={dashed} broken={broken} activity={activity} />
})
