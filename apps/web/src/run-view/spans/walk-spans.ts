import { ROOT_SPAN_ID, type RunState, type Span } from '@baton/spec'

export interface PlacedSpan {
  span: Span
  depth: number
}

/** Every span in reading order: each before those below it. */
export function* walkSpans(state: RunState): Generator<PlacedSpan> {
  const stack = [{ id: ROOT_SPAN_ID, depth: 0 }]
  for (let next = stack.pop(); next; next = stack.pop()) {
    const span = state.spans.get(next.id)
    if (!span) continue
    yield { span, depth: next.depth }
    for (const id of span.childIds.toReversed()) stack.push({ id, depth: next.depth + 1 })
  }
}
