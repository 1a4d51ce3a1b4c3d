import { isBelow, lineage, type RunState, reasoningOf, type Span, textOf, valueAsText } from '@baton/spec'
import { OUTCOME_LABELS, outcomeOf } from '../spans/outcome-of.ts'
import { spanTitle } from '../spans/span-title.ts'
import { type PlacedSpan, walkSpans } from '../spans/walk-spans.ts'

export interface TraceRow extends PlacedSpan {
  /** Undefined for a span with nothing below it. */
  expanded: boolean | undefined
  /** False for a span that is listed only because a match lies below it. */
  matches: boolean
  /** Its place among the rows of its parent, from 1. */
  position: number
  siblings: number
}

function contentOf(span: Span): unknown[] {
  switch (span.kind) {
    case 'agent':
      return [span.task, span.output]
    case 'model':
      return [textOf(span.message), reasoningOf(span.message)]
    case 'tool':
      return [span.arguments, span.output, ...(span.variables ?? []).map(({ name }) => name)]
    case 'approval':
      return [span.decision?.decision, span.decision?.reason]
  }
}

function isMatch(state: RunState, span: Span, needle: string): boolean {
  return [
    spanTitle(span),
    span.name,
    OUTCOME_LABELS[outcomeOf(state, span)],
    span.error?.message,
    ...contentOf(span),
  ].some((value) => value !== undefined && valueAsText(value).toLowerCase().includes(needle))
}

function search(state: RunState, needle: string) {
  const matching = new Set<string>()
  const above = new Set<string>()
  for (const span of state.spans.values()) {
    if (!isMatch(state, span, needle)) continue
    matching.add(span.id)
    for (const { id } of lineage(state, span.parentId)) {
      if (above.has(id)) break
      above.add(id)
    }
  }
  return { matching, above }
}

/** The rows on show. A filter keeps the spans whose name, status or content holds it, and those above them. */
export function traceRows(state: RunState, collapsed: ReadonlySet<string>, filter: string): TraceRow[] {
  const needle = filter.trim().toLowerCase()
  const found = needle ? search(state, needle) : undefined
  const isParent = (span: Span) => (found ? found.above.has(span.id) : span.childIds.length > 0)
  const counts = new Map<string | null, number>()
  const rows: TraceRow[] = []
  for (const { span, depth } of walkSpans(state, (span) => isParent(span) && !collapsed.has(span.id))) {
    const matches = found?.matching.has(span.id) ?? true
    if (!matches && !isParent(span)) continue
    const position = (counts.get(span.parentId) ?? 0) + 1
    counts.set(span.parentId, position)
    const expanded = isParent(span) ? !collapsed.has(span.id) : undefined
    rows.push({ span, depth, expanded, matches, position, siblings: 0 })
  }
  for (const row of rows) row.siblings = counts.get(row.span.parentId) ?? 1
  return rows
}

/** Opens whatever hides a span. Returns the same set if nothing does. */
export function collapsedAfterRevealing(collapsed: ReadonlySet<string>, spanId: string): ReadonlySet<string> {
  const kept = [...collapsed].filter((id) => !isBelow(spanId, id))
  return kept.length === collapsed.size ? collapsed : new Set(kept)
}
