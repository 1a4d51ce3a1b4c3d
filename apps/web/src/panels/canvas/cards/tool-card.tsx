import type { NodeProps } from '@xyflow/react'
import { Hand } from 'lucide-react'
import { memo } from 'react'
import { Badge } from '../../../base/ui/badge.tsx'
import { useFindingsIn } from '../../../editor/problems/findings-store.ts'
import { toolFace } from '../../../kinds/faces.ts'
import { useToolActivity } from '../../../run-view/activity/activity-store.ts'
import type { CardNode } from '../graph/flow-elements.ts'
import { approvalLabel, toolMarks } from '../tool-marks.ts'
import { CardFlags } from './card-flags.tsx'
import { CardFrame } from './card-frame.tsx'
import { CardHeading } from './card-heading.tsx'
import { useTool } from './use-tool.ts'

export const ToolCard = memo(function ToolCard({
  data: { owner, name, caller = '' },
  selected,
}: NodeProps<CardNode<'tool'>>) {
  const { path, tool, runsBefore, problems } = useTool(owner, name)
  const warnings = useFindingsIn(path)
  const activity = useToolActivity(caller, name)
  if (!tool) return null
  const { icon: Icon, subject } = toolFace(tool)
  return (
    <CardFrame selected={selected} activity={activity} isBroken={problems.length > 0}>
      <CardHeading tone="tool" icon={<Icon />} title={name} subtitle={tool.description || subject(tool)} />
      <CardFlags problems={problems} warnings={warnings} activity={activity} />
      {approvalLabel(tool) && (
        <Badge tone="warning" className="absolute -top-2.5 right-3 border border-warning-line">
          <Hand aria-hidden />
          {approvalLabel(tool)}
        </Badge>
      )}
      <div className="absolute right-2 -bottom-2.5 flex gap-1">
        {[...(runsBefore ? ['before'] : []), ...toolMarks(tool)].map((mark) => (
          <Badge key={mark} className="border border-line-strong px-1.5">
            {mark}
          </Badge>
        ))}
      </div>
    </CardFrame>
  )
})
