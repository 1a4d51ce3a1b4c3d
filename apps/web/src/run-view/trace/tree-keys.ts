import type { TraceRow } from './trace-rows.ts'

export type TreeMove = { select: string } | { toggle: TraceRow } | { openAll: true }

const PAGE_ROWS = 10

/** What a key does in the span tree, after the ARIA tree pattern. Undefined if it does nothing here. */
export function treeMove(rows: TraceRow[], index: number, key: string): TreeMove | undefined {
  const goTo = (target: number) => {
    const row = rows[Math.max(0, Math.min(rows.length - 1, target))]
    return row && { select: row.item.id }
  }
  const row = rows[index]
  switch (key) {
    case 'ArrowDown':
      return goTo(index + 1)
    case 'ArrowUp':
      return goTo(index - 1)
    case 'PageDown':
      return goTo(index + PAGE_ROWS)
    case 'PageUp':
      return goTo(index - PAGE_ROWS)
    case 'Home':
      return goTo(0)
    case 'End':
      return goTo(rows.length - 1)
    case 'ArrowRight':
      if (row?.expanded === undefined) return undefined
      return row.expanded ? goTo(index + 1) : { toggle: row }
    case 'ArrowLeft':
      if (row?.expanded) return { toggle: row }
      return row?.parent && { select: row.parent.item.id }
    case '*':
      return { openAll: true }
    case 'Enter':
    case ' ':
      return row?.expanded === undefined ? undefined : { toggle: row }
    default:
      return undefined
  }
}
