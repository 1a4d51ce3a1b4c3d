import { own, triggerPath } from '@baton/spec'
import type { NodeProps } from '@xyflow/react'
import { memo } from 'react'
import { useDocument } from '../../../editor/document/document-store.ts'
import { useFindingsIn } from '../../../editor/problems/findings-store.ts'
import { useProblemsIn } from '../../../editor/problems/problems-store.ts'
import { triggerFace } from '../../../kinds/faces.ts'
import { TriggerBadge } from '../../../kinds/trigger-form/trigger-badge.tsx'
import type { CardNode } from '../graph/flow-elements.ts'
import { CardFlags } from './card-flags.tsx'
import { CardFrame } from './card-frame.tsx'
import { CardHeading } from './card-heading.tsx'

export const TriggerCard = memo(function TriggerCard({
  data: { name, connectable },
  selected,
}: NodeProps<CardNode<'trigger'>>) {
  const trigger = useDocument((project) => own(project.triggers, name))
  const problems = useProblemsIn(`triggers.${name}`)
  const warnings = useFindingsIn(`triggers.${name}`)
  if (!trigger) return null
  const { label, icon: Icon, subject } = triggerFace(trigger)
  const subtitle = subject?.(trigger) || triggerPath(trigger) || name
  return (
    <CardFrame
      selected={selected}
      isBroken={problems.length > 0}
      connectHint={connectable ? 'Drag to the agent that this should start' : undefined}
    >
      <CardHeading tone="trigger" icon={<Icon />} title={label} subtitle={subtitle} />
      <CardFlags problems={problems} warnings={warnings} />
      <TriggerBadge name={name} trigger={trigger} className="absolute right-3 -bottom-2.5" />
    </CardFrame>
  )
})
