import {
  type AgentSpan,
  approvalSpanId,
  isRecord,
  type ModelSpan,
  type RunState,
  sameData,
  spanOfKind,
  type ToolSpan,
  textOf,
  toolCallsOf,
  valueAsText,
} from '@baton/spec'
import { countOf } from '../../base/format/count-of.ts'

const PREVIEW_CHARS = 200

function gistOf(state: RunState, span: AgentSpan | ModelSpan | ToolSpan): string {
  if (span.kind === 'agent') return span.handedBy ? '' : span.task
  if (span.kind === 'model' && span.purpose === 'summary') {
    const turns = spanOfKind(state, 'agent', span.parentId)?.overflowTurns ?? 0
    return `${countOf(turns, 'older turn')}${span.message ? `: ${textOf(span.message)}` : ''}`
  }
  if (span.kind === 'model') return toolCallsOf(span.message).length > 0 ? textOf(span.message) : ''
  // What it saved stands below it already.
  if (
    span.variables?.length &&
    sameData(span.arguments, Object.fromEntries(span.variables.map(({ name, value }) => [name, value])))
  )
    return ''
  const edited = spanOfKind(state, 'approval', approvalSpanId(span.id))?.decision?.arguments
  const args = edited ?? span.arguments
  const values = isRecord(args) ? Object.values(args) : [args]
  return values.map(valueAsText).join(', ')
}

/** One line that tells a step from its siblings. */
export const previewOf = (state: RunState, span: AgentSpan | ModelSpan | ToolSpan): string =>
  gistOf(state, span).slice(0, PREVIEW_CHARS).replace(/\s+/g, ' ').trim()
