import type { NodeProps } from '@xyflow/react'
import { memo } from 'react'
import { Badge } from '../../../base/ui/badge.tsx'
import { useFindingsIn } from '../../../editor/problems/findings-store.ts'
import { toolFace } from '../../../kinds/faces.ts'
import { useToolActivity } from '../../../run-view/activity/activity-store.ts'
import type { CardNode } from '../graph/flow-elements.ts'
import { toolMarks } from '../tool-marks.ts'
import { CardFlags } from './card-flags.tsx'
import { CardFrame } from './card-frame.tsx'
import { CardHeading } from './card-heading.tsx'
import { ToolGates } from './tool-gates.tsx'
import { ToolIcon } from './tool-rows.tsx'
import { useTool } from './use-tool.ts'

export const ToolCard = memo(function ToolCard({
  data: { owner, name, caller = '' },
  selected,
}: NodeProps<CardNode<'tool'>>) {
  const { path, tool, title, runsBefore, problems } = useTool(owner, name)
  const warnings = useFindingsIn(path)
  const activity = useToolActivity(caller, name)
  if (!tool) return null
  const marks = [...(runsBefore ? ['before'] : []), ...toolMarks(tool).filter((mark) => mark !== 'guard')]
  return (
    <CardFrame path={path} selected={selected} activity={activity} isBroken={problems.length > 0}>
      <CardHeading
        icon={<ToolIcon tool={tool} />}
        title={title}
        subtitle={tool.description || toolFace(tool).subject(tool)}
      />
      <CardFlags problems={problems} warnings={warnings} activity={activity} />
      <div className="absolute right-2 -bottom-2.5 flex gap-1">
        {marks.map((mark) => (
          <Badge key={mark} className="h-4.5 border border-current/25 px-1.5">
            {mark}
          </Badge>
        ))}
        <ToolGates tool={tool} isTight className="border border-current/25" />
      </div>
    </CardFrame>
  )
})
