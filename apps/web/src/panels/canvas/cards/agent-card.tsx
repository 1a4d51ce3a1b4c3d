import { type NodeProps, useViewportStore } from '@xyflow/react'
import { memo } from 'react'
import { useShallow } from 'zustand/shallow'
import { countOf } from '../../../base/format/count-of.ts'
import { useDocument } from '../../../editor/document/document-store.ts'
import { useAgentFindings } from '../../../editor/problems/findings-store.ts'
import { useAgentProblems } from '../../../editor/problems/problems-store.ts'
import { useAgentChange } from '../../../editor/versions/changed-cards.ts'
import { summarizeType } from '../../../fields/type-builder/summarize-type.ts'
import { useAgentActivity } from '../../../run-view/activity/activity-store.ts'
import type { CardNode } from '../graph/flow-elements.ts'
import { AgentActions } from './agent-actions.tsx'
import { AgentHeading } from './agent-heading.tsx'
import { agentSummary } from './agent-summary.ts'
import { CardFlags } from './card-flags.tsx'
import { CardFrame, useIsDetailed } from './card-frame.tsx'
import { CardBadge } from './card-heading.tsx'

/** Below this the instructions and badges cannot be read, so the name and the role take their room. */
const SMALL_PRINT_ZOOM = 0.6

export const AgentCard = memo(function AgentCard({
  data: { name, connectable },
  selected,
}: NodeProps<CardNode<'agent'>>) {
  const agent = useDocument(useShallow((project) => agentSummary(project, name)))
  const problems = useAgentProblems(name)
  const warnings = useAgentFindings(name)
  const activity = useAgentActivity(name)
  const change = useAgentChange(name)
  const isSmall = useViewportStore((state) => state.transform[2] < SMALL_PRINT_ZOOM)
  const subtitle = agent.definition ? `from ${agent.definition}` : agent.role || 'No role yet'
  const purpose = agent.stageCount === undefined ? 'delegate or hand off to it' : 'add it as a stage'
  const frame = { selected, activity, isBroken: problems.length > 0 }

  if (!useIsDetailed()) {
    return (
      <CardFrame {...frame} className="justify-center border-agent-solid bg-agent-soft px-3">
        <span className="wrap-anywhere line-clamp-3 text-center font-semibold text-[28px]/9">{name}</span>
      </CardFrame>
    )
  }
  return (
    <CardFrame {...frame} connectHint={connectable ? `Drag to another agent to ${purpose}` : undefined}>
      {isSmall ? (
        <div className="my-auto px-3 text-center">
          <p title={name} className="wrap-anywhere line-clamp-2 font-semibold text-[21px]/7">
            {name}
          </p>
          <p dir="auto" className="wrap-anywhere line-clamp-2 text-[18px]/6 text-muted">
            {subtitle}
          </p>
        </div>
      ) : (
        <>
          <AgentHeading name={name} subtitle={subtitle} agent={agent} />
          <p dir="auto" className="wrap-anywhere -mt-1 line-clamp-2 h-9 px-3 text-sm text-subtle">
            {agent.excerpt || 'No instructions yet.'}
          </p>
          <div className="mt-auto flex h-9 shrink-0 items-center gap-1 border-t px-2.5">
            <CardBadge shrinks>
              {agent.stageCount === undefined ? agent.model : countOf(agent.stageCount, 'stage')}
            </CardBadge>
            {agent.toolCount > 0 && <CardBadge>{countOf(agent.toolCount, 'tool')}</CardBadge>}
            {agent.hasMemory && <CardBadge>memory</CardBadge>}
            {agent.responseType && <CardBadge shrinks>{summarizeType(agent.responseType)}</CardBadge>}
            {!agent.hasMemory && !agent.responseType && <CardBadge>no memory</CardBadge>}
          </div>
        </>
      )}
      <CardFlags problems={problems} warnings={warnings} activity={activity} change={change} />
      <AgentActions name={name} canHoldTools={agent.canHoldTools} />
    </CardFrame>
  )
})
