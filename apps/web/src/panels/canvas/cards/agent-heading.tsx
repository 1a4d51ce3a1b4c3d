import { GitBranch, ListOrdered, type LucideIcon, StepForward } from 'lucide-react'
import { countOf } from '../../../base/format/count-of.ts'
import type { agentSummary } from './agent-summary.ts'
import { CardHeading } from './card-heading.tsx'

function Mark({ icon: Icon, label }: { icon: LucideIcon; label: string }) {
  return (
    <span
      role="img"
      aria-label={label}
      title={label}
      className="-ms-1 grid size-5 shrink-0 place-items-center rounded-md bg-hover text-muted"
    >
      <Icon aria-hidden className="size-3" />
    </span>
  )
}

interface AgentHeadingProps {
  name: string
  subtitle: string
  agent: ReturnType<typeof agentSummary>
}

/** An agent's name, with a mark for its Before steps and one for its conditional instructions. */
export function AgentHeading({ name, subtitle, agent }: AgentHeadingProps) {
  const icon = agent.stageCount === undefined ? name.charAt(0).toUpperCase() : <ListOrdered />
  return (
    <CardHeading tone="agent" icon={icon} title={name} subtitle={subtitle}>
      {agent.beforeSteps && <Mark icon={StepForward} label={`Before the model: ${agent.beforeSteps}`} />}
      {agent.conditionalBlocks > 0 && (
        <Mark icon={GitBranch} label={`${countOf(agent.conditionalBlocks, 'conditional block')} of instructions`} />
      )}
    </CardHeading>
  )
}
