import { own, triggerPath } from '@baton/spec'
import type { NodeProps } from '@xyflow/react'
import { memo } from 'react'
import { useDocument } from '../../../editor/document/document-store.ts'
import { useFindingsIn } from '../../../editor/problems/findings-store.ts'
import { useProblemsIn } from '../../../editor/problems/problems-store.ts'
import { triggerFace } from '../../../kinds/faces.ts'
import { TriggerBadge } from '../../../kinds/trigger-form/trigger-badge.tsx'
import { triggerTitle } from '../graph/card-sizes.ts'
import type { CardNode } from '../graph/flow-elements.ts'
import { useTitleSize } from '../zoom-levels.ts'
import { CardFlags } from './card-flags.tsx'
import { CardFrame } from './card-frame.tsx'
import { CardTitle } from './card-title.tsx'

export const TriggerCard = memo(function TriggerCard({
  data: { name, connectable },
  selected,
}: NodeProps<CardNode<'trigger'>>) {
  const trigger = useDocument((project) => own(project.triggers, name))
  const problems = useProblemsIn(`triggers.${name}`)
  const warnings = useFindingsIn(`triggers.${name}`)
  // The card is as wide as its title at this size, and no wider.
  const fontSize = Math.min(useTitleSize(), 16)
  if (!trigger) return null
  const { label, icon: Icon, subject } = triggerFace(trigger)
  const subtitle = subject?.(trigger)
  return (
    <CardFrame
      path={`triggers.${name}`}
      className="rounded-[10px]"
      selected={selected}
      isBroken={problems.length > 0}
      connectHint={connectable ? 'Drag to the agent that this should start' : undefined}
    >
      <span
        title={`${label}: ${triggerPath(trigger) || name}`}
        className="m-auto flex max-w-full items-center gap-2 px-2.5"
      >
        <Icon aria-hidden className="size-3.5 shrink-0 text-trigger" />
        <span className="min-w-0">
          <CardTitle
            title={triggerTitle(name, trigger)}
            className="block truncate font-medium leading-5"
            style={{ fontSize }}
          />
          {subtitle && <span className="block truncate text-muted text-sm/4">{subtitle}</span>}
        </span>
      </span>
      <CardFlags problems={problems} warnings={warnings} />
      <TriggerBadge name={name} trigger={trigger} className="absolute -right-2 -bottom-3.5" />
    </CardFrame>
  )
})
