import { oneLine } from './document.ts'

export interface GridRow {
  /** As a spreadsheet program shows it. */
  number: number
  /** It may have holes. */
  cells: string[]
  /** How many of the cells only repeat the merged cell to their left. */
  merged?: number
  isHidden?: boolean
}

export interface SheetTable {
  /** The number of its first row, which is the header if it has one. */
  start: number
  /** Titles, and lines such as "Exported: 2024-05-01". */
  above: GridRow[]
  columns?: string[]
  /** What expressions call the columns. */
  keys: string[]
  rows: GridRow[]
  /** Notes that an empty row sets apart. */
  below: GridRow[]
  /** The numbers of the rows that go on past the header's end. */
  overlong: number[]
}

/** How many rows are looked at to tell what a table is like. */
const SAMPLE_ROWS = 50

const NUMBER = /^[(+\-−]?\p{Sc}? ?-?\d[\d.,'\s]*(?:e[+-]?\d+)? ?[%\p{Sc}]?[)-]?$/iu
const DATE = /^\d{1,4}[-/.]\d{1,2}[-/.]\d{1,4}(?:[T ]\d.*)?$|^\d\d?:\d\d/
const ADDRESS = /^(?:https?:\/\/|www\.|[^\s@]+@[^\s@]+\.)\S+$/
const MISSING = /^(?:#.*|n\/?a|null|nan|none|tb[dc]|unknown|[-–—?])?$/i

function kindOf(cell = ''): 'missing' | 'date' | 'number' | 'address' | 'label' {
  if (MISSING.test(cell)) return 'missing'
  if (cell.length > 200) return 'label'
  return DATE.test(cell) ? 'date' : NUMBER.test(cell) ? 'number' : ADDRESS.test(cell) ? 'address' : 'label'
}

const isValue = (cell?: string) => !['missing', 'label'].includes(kindOf(cell))
const filled = ({ cells, merged = 0 }: GridRow) => cells.filter(Boolean).length - merged
const firstFilled = ({ cells }: GridRow) => cells.findIndex(Boolean)
const isAfterGap = (rows: GridRow[], at: number) => (rows[at]?.number ?? 0) - (rows[at - 1]?.number ?? 0) > 1
const isSame = (row: GridRow, other: GridRow) => row.cells.every((cell, at) => cell === (other.cells[at] ?? ''))

/** The columns in which most of these rows have numbers, dates or addresses. */
function valueColumns(rows: GridRow[]): number[] {
  const counts: number[] = []
  for (const { cells } of rows) {
    cells.forEach((cell, at) => {
      if (isValue(cell)) counts[at] = (counts[at] ?? 0) + 1
    })
  }
  return counts.flatMap((count, at) => (count * 2 > rows.length ? [at] : []))
}

/** Whether a row has words wherever the rows around it have values. */
function namesValues({ cells }: GridRow, others: GridRow[]): boolean {
  const kinds = valueColumns(others).map((at) => kindOf(cells[at]))
  return kinds.includes('label') && !cells.some(isValue)
}

/** How many rows stand above the header. */
function countAbove(rows: GridRow[]): number {
  const widths = rows.map(filled).sort((a, b) => a - b)
  const width = widths[Math.floor(widths.length * 0.75)] ?? 0
  const left = Math.min(...rows.filter((row) => filled(row) >= width).map(firstFilled))
  const at = rows.findIndex((row, index) => {
    const [next, ...rest] = rows.slice(index + 1)
    if (!next) return true
    const first = row.cells[firstFilled(row)] ?? ''
    const isComment = /^(?:#|\/\/)./.test(first) && filled(row) < width
    const isTitle = filled(row) === 1 && (width > 2 || firstFilled(row) <= left)
    if (isComment || (width > 1 && isTitle)) return false
    if (width === 1) return !(index === 0 && isAfterGap(rows, 1) && rest.length > 0 && !isAfterGap(rows, 2))
    if (filled(row) > 2 || firstFilled(row) > left) return true
    // A name and its value, such as "Exported by, Ann", if a better header follows.
    const better = rows.findIndex((each, at) => at > index && (filled(each) > 2 || isAfterGap(rows, at)))
    const header = rows[better]
    if (!header || better > 10 || header.cells.some(isValue)) return true
    const isWider = filled(header) > 2 && row.cells.findLastIndex(Boolean) <= left + 1
    const isNamed = namesValues(header, rows.slice(better + 1))
    return !(first.endsWith(':') || (isWider && (isNamed || isAfterGap(rows, better))))
  })
  return Math.max(at, 0)
}

/** A header may have years or dates, but not the very kinds of value that the row below it has. */
function looksLikeValues({ cells }: GridRow, next: GridRow | undefined): boolean {
  const values = cells.flatMap((cell, at) => (isValue(cell) ? [{ cell, at }] : []))
  if (values.length > 1 && values.every(({ cell }) => /^(?:19|20)\d\d$/.test(cell))) return false
  return values.length > 0 && values.every(({ cell, at }) => kindOf(cell) === kindOf(next?.cells[at] ?? cell))
}

/** Whether the row below a header goes on with it, as "Net, Gross" below "Price" or a row of units does. */
function continuesHeader(header: GridRow, row: GridRow, rest: GridRow[]): boolean {
  const leading = row.cells[firstFilled(header)]
  const isUnderName = !leading || leading === header.cells[firstFilled(header)]
  const merged = (header.merged ?? 0) - (row.merged ?? 0)
  if (merged > 0 && (isUnderName || firstFilled(header) > firstFilled(row) || merged >= filled(header)))
    return !row.cells.some(isValue)
  const unnamed = row.cells.filter((cell, at) => cell && !header.cells[at]).length
  return (isUnderName || merged > 0 || unnamed > 1) && namesValues(row, rest)
}

/** The full names under a header of two rows, and short ones where those are enough: without the group or the unit. */
function joinHeaders(upper: string[], lower: string[]): { names: string[]; keys: string[] } {
  let group = ''
  const pairs = Array.from({ length: Math.max(upper.length, lower.length) }, (_, at) => {
    group = upper[at] || (lower[at] ? group : '')
    return [...new Set([group, lower[at] ?? ''])].filter((name) => name && name !== '-')
  })
  const isOnly = (name: string | undefined) => pairs.filter((pair) => pair.includes(name ?? '')).length === 1
  const hasGroups = pairs.some(([name]) => name && !isOnly(name))
  const names = pairs.map((pair) => pair.join(' '))
  return { names, keys: pairs.map((pair) => [pair.at(hasGroups ? -1 : 0)].find(isOnly) ?? pair.join(' ')) }
}

function tableOf(all: GridRow[]): SheetTable {
  const above = all.slice(0, countAbove(all.slice(0, SAMPLE_ROWS)))
  const [first, ...rest] = all.slice(above.length) as [GridRow, ...GridRow[]]
  const hasHeader = !looksLikeValues(first, rest[0])
  const rows = hasHeader ? rest.filter((row) => filled(first) < 2 || !isSame(first, row)) : [first, ...rest]
  const second = hasHeader && rows[0] && continuesHeader(first, rows[0], rows.slice(1, SAMPLE_ROWS)) && rows.shift()
  const { names, keys } = second ? joinHeaders(first.cells, second.cells) : { names: first.cells, keys: first.cells }
  const lastFull = rows.findLastIndex((row) => filled(row) > 1)
  const end = lastFull < 0 ? -1 : rows.findIndex((_, at) => at > lastFull && isAfterGap(rows, at))
  const below = end < 0 ? [] : rows.splice(end)

  const isUsed: boolean[] = []
  for (const { cells } of [{ cells: names }, ...rows]) {
    cells.forEach((cell, at) => {
      if (cell) isUsed[at] = true
    })
  }
  const used = isUsed.flatMap((_, at) => [at])
  const width = hasHeader ? names.length : Number.POSITIVE_INFINITY
  return {
    start: first.number,
    above,
    columns: hasHeader ? used.map((at) => oneLine(names[at] ?? '')) : undefined,
    keys: used.map((at) => oneLine(keys[at] ?? '')),
    rows: rows.map((row) => ({ ...row, cells: used.map((at) => row.cells[at] ?? '') })),
    below,
    overlong: rows.filter(({ cells }) => cells.findLastIndex(Boolean) >= width).map(({ number }) => number),
  }
}

/** Whether another table begins at this row, which follows an empty one. */
function beginsTable(rows: GridRow[], at: number, start: number): boolean {
  const before = rows.slice(start, Math.min(at, start + SAMPLE_ROWS)).filter((row) => filled(row) > 1)
  const coming = rows.slice(at, at + 5)
  const [header, next] = coming.slice(coming.findIndex((row) => filled(row) > 1))
  const [earlier, ...earlierRows] = before
  if (!header || !next || !earlier || isSame(earlier, header) || filled(header) < 2) return false
  if (earlierRows.length === 0 || !(namesValues(header, earlierRows) || namesValues(header, [next]))) return false
  return start + countAbove(rows.slice(start, start + SAMPLE_ROWS)) < at
}

/** Finds the tables in a sheet, and in each its title, its header and its rows. Empty rows and columns are dropped. */
export function findTables(grid: GridRow[]): SheetTable[] {
  const rows = grid.filter(({ cells }) => cells.some((cell) => cell && !/^(?:[-=_*]{3,}|```\w*)$/.test(cell)))
  const tables: SheetTable[] = []
  for (let start = 0, at = 1; at <= rows.length; at++) {
    if (at < rows.length && !(isAfterGap(rows, at) && beginsTable(rows, at, start))) continue
    tables.push(tableOf(rows.slice(start, at)))
    start = at
  }
  return tables
}
