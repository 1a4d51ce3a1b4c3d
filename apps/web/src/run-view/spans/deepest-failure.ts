import { lineage, type RunState, type Span, titleOf } from '@baton/spec'
import { wasRejected } from './outcome-of.ts'
import { type PlacedSpan, walkSpans } from './walk-spans.ts'

const hasFailed = (state: RunState, span: Span) => span.status === 'failed' && !wasRejected(state, span)

/** The span whose failure made this one fail, followed down as far as it goes; the span itself if none did. */
export function causeOf(state: RunState, failed: Span): Span {
  for (let span = failed; ; ) {
    const last = state.spans.get(span.childIds.at(-1) ?? '')
    // An agent reads a failed tool's error and goes on, so that is never why the agent failed.
    if (last?.status !== 'failed' || last.kind === 'tool') return span
    span = last
  }
}

/** Where to look first: what ended the run if it failed, or else the deepest failure that it survived. */
export function deepestFailure(state: RunState): Span | undefined {
  let deepest: PlacedSpan | undefined
  for (const placed of walkSpans(state)) {
    if (!hasFailed(state, placed.span)) continue
    if (placed.depth === 0) return causeOf(state, placed.span)
    if (!deepest || placed.depth > deepest.depth) deepest = placed
  }
  return deepest?.span
}

/** What came of a span's failure, in a sentence. */
export function consequenceOf(state: RunState, failed: Span): string {
  if (failed.kind === 'model' && failed.purpose === 'summary') {
    return 'The agent went on without a new summary. Its next message tries again.'
  }
  let throughTool = false
  for (const span of lineage(state, failed.id)) {
    if (span.kind === 'agent' && throughTool)
      return `${titleOf(span)} got this as the tool's result. It did not end the run.`
    if (span.kind === 'agent' && span.item && state.spans.get(span.parentId ?? '')?.status !== 'failed')
      return 'Only this item failed. The others went on.'
    throughTool ||= span.kind === 'tool'
  }
  return 'This ended the run.'
}
