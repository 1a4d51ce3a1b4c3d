import { lineage, ROOT_SPAN_ID, type RunState, reasoningOf, type Span, textOf, valueAsText } from '@baton/spec'
import { type CallGroup, firstCallId, groupAt, groupedChildren } from '../spans/call-groups.ts'
import { guardrailAct } from '../spans/guardrail-notes.ts'
import { OUTCOME_LABELS, outcomeOf } from '../spans/outcome-of.ts'
import { spanIdentity, spanWords } from '../spans/span-title.ts'

export interface TraceRow {
  item: Span | CallGroup
  parent: TraceRow | undefined
  depth: number
  /** Undefined for a row with nothing below it. */
  expanded: boolean | undefined
  /** False for a span that is listed only because a match lies below it. */
  matches: boolean
  /** Its place among the rows of its parent, from 1. */
  position: number
  siblings: number
}

/** Which rows are open. Unless `byId` says otherwise, all are but groups, their calls and items, which follow `areGroupsOpen`. */
export interface Folds {
  byId: ReadonlyMap<string, boolean>
  areGroupsOpen: boolean
}

export const FIRST_FOLDS: Folds = { byId: new Map(), areGroupsOpen: false }

function isOpen(folds: Folds, row: Span | CallGroup, isGrouped: boolean): boolean {
  const isOneOfMany = isGrouped || row.kind === 'group' || (row.kind === 'agent' && row.item !== undefined)
  return folds.byId.get(row.id) ?? (!isOneOfMany || folds.areGroupsOpen)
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
    spanWords(span),
    spanIdentity(span),
    span.name,
    OUTCOME_LABELS[outcomeOf(state, span)],
    span.error?.message,
    ...(state.guardrails.get(span.id) ?? []).map((note) => `Guardrail ${note.guardrail} ${guardrailAct(note)}`),
    ...contentOf(span),
  ].some((value) => value !== undefined && valueAsText(value).toLowerCase().includes(needle))
}

function search(state: RunState, needle: string) {
  const matching = new Set<string>()
  const kept = new Set<string>()
  for (const span of state.spans.values()) {
    if (!isMatch(state, span, needle)) continue
    matching.add(span.id)
    for (const { id } of lineage(state, span.id)) {
      if (kept.has(id)) break
      kept.add(id)
    }
  }
  return { matching, kept }
}

/** The rows on show. A filter keeps, ungrouped, the spans whose name, status or content holds it, and those above them. */
export function traceRows(state: RunState, folds: Folds, filter: string): TraceRow[] {
  const needle = filter.trim().toLowerCase()
  const found = needle ? search(state, needle) : undefined
  const keptOf = (ids: string[]) => ids.flatMap((id) => (found?.kept.has(id) !== false && state.spans.get(id)) || [])
  function childrenOf(item: Span | CallGroup): (Span | CallGroup)[] {
    if (item.kind === 'group') return item.members
    return found ? keptOf(item.childIds) : groupedChildren(state, item)
  }

  const stack: TraceRow[] = []
  function enter(items: (Span | CallGroup)[], parent?: TraceRow): void {
    const [depth, siblings] = [parent ? parent.depth + 1 : 0, items.length]
    for (const [index, item] of items.toReversed().entries()) {
      const matches = found?.matching.has(item.id) ?? true
      stack.push({ item, parent, depth, expanded: undefined, matches, position: siblings - index, siblings })
    }
  }

  const rows: TraceRow[] = []
  enter(keptOf([ROOT_SPAN_ID]))
  for (let row = stack.pop(); row; row = stack.pop()) {
    rows.push(row)
    const children = childrenOf(row.item)
    if (children.length > 0)
      row.expanded = isOpen(
        found ? { ...folds, areGroupsOpen: true } : folds,
        row.item,
        row.parent?.item.kind === 'group',
      )
    if (row.expanded) enter(children, row)
  }
  return rows
}

export const withFold = (folds: Folds, id: string, open: boolean): Folds => ({
  ...folds,
  byId: new Map(folds.byId).set(id, open),
})

/** Opens whatever hides a span or a group. Returns the same folds if nothing does. */
export function revealing(state: RunState, folds: Folds, id: string): Folds {
  let opened = folds
  for (const span of lineage(state, firstCallId(id))) {
    const isTarget = span.id === firstCallId(id)
    const group = isTarget && span.id !== id ? undefined : groupAt(state, span.id)
    for (const above of [!isTarget && span, group]) {
      if (above && !isOpen(opened, above, group !== undefined)) opened = withFold(opened, above.id, true)
    }
  }
  return opened
}
