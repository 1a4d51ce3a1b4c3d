import {
  approvalSpanId,
  isRecord,
  type ModelSpan,
  type RunState,
  spanOfKind,
  subAgentSpanId,
  type ToolSpan,
  valueAsText,
} from '@baton/spec'
import { countOf } from '../builder/count-of.ts'
import { walkSpans } from '../runs/walk-spans.ts'

export interface Step {
  span: ModelSpan | ToolSpan
  /** How many delegations lie above it. */
  level: number
  /** The agent that a tool delegated to, once it has started. */
  agent?: string
  /** The start of a tool's task or arguments, of a summary, or of what a model said while it called tools. */
  preview: string
}

const PREVIEW_CHARS = 200

function previewOf(state: RunState, span: Step['span']): string {
  if (span.kind === 'model' && span.purpose === 'summary') {
    const turns = spanOfKind(state, 'agent', span.parentId)?.overflowTurns ?? 0
    return `${countOf(turns, 'older turn')}${span.message ? `: ${span.message.text}` : ''}`
  }
  if (span.kind === 'model') return span.message?.toolCalls?.length ? span.message.text : ''
  const edited = spanOfKind(state, 'approval', approvalSpanId(span.id))?.decision?.arguments
  const args = edited ?? span.arguments
  const values = isRecord(args) ? Object.values(args) : [args]
  return values.map(valueAsText).join(', ')
}

/** The model calls and tool calls of a run in reading order, a sub-agent's below the call that delegated to it. */
export function executionSteps(state: RunState): Step[] {
  const steps: Step[] = []
  for (const { span, depth } of walkSpans(state)) {
    if (span.kind !== 'model' && span.kind !== 'tool') continue
    steps.push({
      span,
      level: (depth - 1) / 2,
      agent: spanOfKind(state, 'agent', subAgentSpanId(span.id))?.name,
      preview: previewOf(state, span).slice(0, PREVIEW_CHARS).replace(/\s+/g, ' ').trim(),
    })
  }
  return steps
}
