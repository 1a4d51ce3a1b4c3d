import { Blocks, Braces, Brain, Cpu, GitBranch, ListOrdered, type LucideIcon, StepForward } from 'lucide-react'
import { countOf } from '../../../base/format/count-of.ts'
import { cn } from '../../../base/ui/cn.ts'
import { summarizeType } from '../../../fields/type-builder/summarize-type.ts'
import type { AgentSummary } from './agent-summary.ts'

interface FactProps {
  icon: LucideIcon
  /** What the icon stands for. */
  label: string
  className?: string
  children?: string
}

export function Fact({ icon: Icon, label, className, children }: FactProps) {
  return (
    <span
      title={children ? `${label}: ${children}` : label}
      className={cn('flex items-center gap-1 text-muted text-sm', children ? 'min-w-3' : 'shrink-0', className)}
    >
      <Icon role="img" aria-label={label} className="size-3 shrink-0" />
      {children && <span className="truncate">{children}</span>}
    </span>
  )
}

/** Its result type, and a mark for its Before steps and one for its conditional instructions. */
export function BehaviourFacts({
  summary,
}: {
  summary: Pick<AgentSummary, 'responseType' | 'beforeSteps' | 'conditionalBlocks'>
}) {
  const { responseType, beforeSteps, conditionalBlocks } = summary
  return (
    <>
      {responseType && (
        <Fact icon={Braces} label="Result">
          {summarizeType(responseType).replace(/^\{ (.*) \}$/, '$1')}
        </Fact>
      )}
      {beforeSteps && <Fact icon={StepForward} label={`Before the model: ${beforeSteps}`} />}
      {conditionalBlocks > 0 && (
        <Fact icon={GitBranch} label={`${countOf(conditionalBlocks, 'conditional block')} of instructions`} />
      )}
    </>
  )
}

export function AgentFooter({ agent }: { agent: AgentSummary }) {
  const { stageCount, turns, definition } = agent
  return (
    <div className="mt-auto flex h-7.5 shrink-0 items-center gap-2 border-t px-3 *:first:me-auto">
      {stageCount === undefined ? (
        <Fact icon={Cpu} label="Model" className="max-w-28 shrink-0">
          {agent.model}
        </Fact>
      ) : (
        <Fact icon={ListOrdered} label="Sequence">
          {countOf(stageCount, 'stage')}
        </Fact>
      )}
      {turns !== undefined && (
        <Fact icon={Brain} label="Memory" className="shrink-0">
          {countOf(turns, 'turn')}
        </Fact>
      )}
      <BehaviourFacts summary={agent} />
      {definition && <Fact icon={Blocks} label={`From the definition ${definition}`} />}
    </div>
  )
}
