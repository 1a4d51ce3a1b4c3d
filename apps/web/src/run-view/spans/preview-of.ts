import {
  type AgentSpan,
  approvalSpanId,
  isRecord,
  leavesOf,
  type ModelSpan,
  type RunState,
  sameData,
  spanOfKind,
  subAgentSpanId,
  type ToolSpan,
  textOf,
  toolCallsOf,
  valueAsText,
} from '@baton/spec'
import { countOf } from '../../base/format/count-of.ts'
import { tellApart } from '../../base/text/tell-apart.ts'

const PREVIEW_CHARS = 200
/** How far into their texts calls are compared. */
const COMPARED_CHARS = 10_000

function gistOf(state: RunState, span: AgentSpan | ModelSpan | ToolSpan): string {
  if (span.kind === 'agent') return span.handedBy || span.item ? '' : span.task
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
  const approval = spanOfKind(state, 'approval', approvalSpanId(span.id))
  if (approval?.summary) return approval.summary
  const args = approval?.decision?.arguments ?? span.arguments
  // A delegation's files are counted beside it.
  const isDelegation = isRecord(args) && state.spans.has(subAgentSpanId(span.id))
  const shown = isDelegation ? { ...args, files: [] } : args
  return leavesOf(shown).map(valueAsText).join(', ')
}

export const inOneLine = (text: string, chars = PREVIEW_CHARS): string =>
  text.slice(0, chars).replace(/\s+/g, ' ').trim()

/** Gives the line that tells a step from its siblings. */
export type Previews = (span: AgentSpan | ModelSpan | ToolSpan) => string

/** Works out each preview once, and only when it is asked for, so it is good until the log changes. */
export function previewsIn(state: RunState): Previews {
  const known = new Map<ToolSpan, string>()
  return (span) => {
    if (span.kind !== 'tool') return inOneLine(gistOf(state, span))
    if (!known.has(span)) {
      const siblings = state.spans.get(span.parentId ?? '')?.childIds ?? []
      const calls = siblings
        .flatMap((id) => spanOfKind(state, 'tool', id) ?? [])
        .filter(({ name }) => name === span.name)
      const labels = tellApart(calls.map((call) => inOneLine(gistOf(state, call), COMPARED_CHARS)))
      for (const [index, call] of calls.entries()) known.set(call, inOneLine(labels[index] ?? ''))
    }
    return known.get(span) ?? ''
  }
}
