import { type AgentSpan, type ModelSpan, type RunState, spanOfKind, subAgentSpanId, type ToolSpan } from '@baton/spec'
import { previewOf } from '../spans/preview-of.ts'
import { beforeIndexOf, stageNumberOf } from '../spans/span-place.ts'
import { walkSpans } from '../spans/walk-spans.ts'

export interface Step {
  span: AgentSpan | ModelSpan | ToolSpan
  /** Set if this is a `before` step of the agent in `span` that did not run. */
  skipped?: AgentSpan['skipped'][number]
  /** How many delegations and stages lie above it. */
  level: number
  /** The agent that a tool delegated to, once it has started. */
  agent?: string
  /** The start of a tool's task or arguments, of a summary, or of what a model said while it called tools. */
  preview: string
  /** How a model's request was changed, less what an earlier step has said of the same model. */
  adaptations?: string[]
}

function newAdaptations({ name, adaptations }: ModelSpan, said: Set<string>): string[] | undefined {
  const fresh = adaptations?.filter((sentence) => !said.has(`${name} ${sentence}`))
  for (const sentence of fresh ?? []) said.add(`${name} ${sentence}`)
  return fresh
}

/** The calls, hand-offs and stages of a run in reading order, a sub-agent's below the call that delegated to it. */
export function executionSteps(state: RunState): Step[] {
  const steps: Step[] = []
  const listed = new Set<Step['skipped']>()
  const said = new Set<string>()
  const levelsBelow = new Map<string | null, number>()
  for (const { span } of walkSpans(state)) {
    const level = levelsBelow.get(span.parentId) ?? 0
    levelsBelow.set(span.id, span.kind === 'tool' || stageNumberOf(span) ? level + 1 : level)
    if (span.kind === 'approval' || (span.kind === 'agent' && !span.handedBy && !stageNumberOf(span))) continue
    const parent = spanOfKind(state, 'agent', span.parentId)
    // A skipped step has no span, so it goes before the first that came after it.
    for (const skipped of parent?.skipped ?? []) {
      if (!parent || listed.has(skipped) || skipped.index > (beforeIndexOf(span) ?? Infinity)) continue
      listed.add(skipped)
      steps.push({ span: parent, skipped, level, preview: `Only when ${skipped.when}` })
    }
    steps.push({
      span,
      level,
      agent: spanOfKind(state, 'agent', subAgentSpanId(span.id))?.name,
      preview: previewOf(state, span),
      adaptations: span.kind === 'model' ? newAdaptations(span, said) : undefined,
    })
  }
  return steps
}
