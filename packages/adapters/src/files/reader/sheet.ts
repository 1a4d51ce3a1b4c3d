import { type Block, type Document, listOf, named, Unreadable } from './document.ts'
import { findTables, type GridRow, type SheetTable } from './find-tables.ts'

const MAX_CELLS = 5_000_000

/** A sheet of a workbook, or a CSV file. */
export interface Sheet {
  name: string
  isHidden?: boolean
  /** `doubt` says why some cells cannot be trusted. In a delimited file, a stray delimiter moves cells. */
  read(): { rows: GridRow[]; doubt?: string; isDelimited?: boolean }
}

export function assertCellCount(count: number): void {
  if (count > MAX_CELLS)
    throw new Unreadable(`A table has more than ${MAX_CELLS.toLocaleString('en')} cells, which is the limit. Split it.`)
}

export const overlongRow = (number: number): string =>
  `Row ${number} has more cells than there are columns. Put quotation marks around a value that has the separator in it, or name the column.`

function readSheet({ name, read }: Sheet) {
  const { rows, doubt, isDelimited } = read()
  const tables = findTables(rows)
  const long = isDelimited && tables.flatMap(({ overlong }) => overlong)[0]
  return { name, tables, doubt: doubt ?? (long ? overlongRow(long) : undefined) }
}

const lineOf = ({ cells }: GridRow) => [...new Set(cells.filter(Boolean))].join(' ')
const quoted = (sheets: { name: string }[]) => sheets.map(({ name }) => `"${name}"`)

function blocksOf({ above, columns, rows, below }: SheetTable): Block[] {
  const [title, ...more] = above.map(lineOf)
  const texts = (lines: string[]): Block[] => (lines.length > 0 ? [{ kind: 'text', text: lines.join('\n') }] : [])
  const isHeading = title !== undefined && title.length <= 120 && rows.length > 0
  return [
    ...(isHeading ? [{ kind: 'heading', depth: 1, text: title } as const, ...texts(more)] : texts(above.map(lineOf))),
    { kind: 'table', columns, rows: rows.map(({ cells }) => cells) },
    ...texts(below.map(lineOf)),
  ]
}

export function sheetsDocument(sheets: Sheet[]): Document {
  const hidden = quoted(sheets.filter(({ isHidden }) => isHidden))
  const shown = sheets.filter(({ isHidden }) => !isHidden).map(readSheet)
  return {
    blocks: shown.flatMap(({ name, tables }): Block[] => [
      ...(name && tables.length > 0 ? [{ kind: 'place', name: `Sheet ${name}` } as const] : []),
      ...tables.flatMap(blocksOf),
    ]),
    notes: [
      ...(hidden.length > 0 ? [`Left out: the hidden ${named('sheet', hidden)}.`] : []),
      ...shown.flatMap(({ name, doubt }) => (doubt ? [name ? `Sheet ${name}: ${doubt}` : doubt] : [])),
    ],
  }
}

/** The names of sheets that only explain the others. */
const ABOUT = /^(?:read ?me|instructions|about|notes?|cover|legend)$/i

function chooseSheet(sheets: Sheet[], name: string | undefined) {
  if (name !== undefined && sheets[0]?.name) {
    const sheet = sheets.find((each) => each.name.trim().toLowerCase() === name.trim().toLowerCase())
    if (!sheet) throw new Unreadable(`It has no sheet "${name}", only ${listOf(quoted(sheets))}.`)
    return readSheet(sheet)
  }
  const filled = sheets
    .filter(({ isHidden }) => !isHidden)
    .map(readSheet)
    .filter(({ tables }) => tables.length > 0)
  const meant = filled.filter(({ name }) => !ABOUT.test(name))
  if (meant.length === 1) return meant[0]
  if (filled.length > 1)
    throw new Unreadable(`It has several sheets: ${listOf(quoted(filled))}. Keep only one, or name it in For Each.`)
  return filled[0]
}

/** A column without a name gets its number, and a second of the same name "(2)". */
function distinctNames(columns: string[]): string[] {
  const taken = new Set<string>()
  return columns.map((column, index) => {
    const stem = column || `Column ${index + 1}`
    let name = stem
    for (let number = 2; taken.has(name) || (name !== column && columns.includes(name)); number++)
      name = `${stem} (${number})`
    taken.add(name)
    return name
  })
}

const TOTAL = /^(?:(?:grand |sub-?)?totals?|sum|summe|gesamt|totale|totaal|合計|合计)\s*:?$/i

/** A last row that adds up the others is no item. One that is only called so may be a company. */
function withoutTotal(rows: GridRow[]): GridRow[] {
  const last = rows.at(-1)
  const [label = '', ...values] = new Set(last?.cells.filter(Boolean))
  if (!last || rows.length < 2 || !TOTAL.test(label) || values.some((value) => /\p{L}{4}/u.test(value))) return rows
  const items = rows.slice(0, -1)
  const amount = (text = '') => Number(text.replace(/,(?=\d\d?\b)/, '.').replace(/[^\d.-]/g, ''))
  const addsUp = (cell: string, at: number) =>
    amount(cell) !== 0 && Math.abs(items.reduce((sum, { cells }) => sum + amount(cells[at]), 0) - amount(cell)) < 0.011
  if (last.cells.some(addsUp)) return items
  throw new Unreadable(`Row ${last.number}, "${label}", may be a total and not an item. Delete it, or rename it.`)
}

/** The rows of the one table that is meant. Work is done for each, so whatever is in doubt is refused. */
export function sheetRows(sheets: Sheet[], name?: string): Record<string, string>[] {
  const { tables: [table, second] = [], doubt } = chooseSheet(sheets, name) ?? {}
  if (!table) throw new Unreadable('It is empty.')
  if (doubt) throw new Unreadable(doubt)
  if (second) throw new Unreadable(`Another table begins in row ${second.start}. Keep one table in a sheet.`)
  if (!table.columns)
    throw new Unreadable(`Row ${table.start} looks like values. Add a row above it that names the columns.`)
  const [stray] = table.below
  if (stray)
    throw new Unreadable(`Row ${stray.number} stands apart, and may be a note. Delete it, or the empty row above it.`)
  const hidden = table.rows.filter(({ isHidden }) => isHidden).map(({ number }) => number)
  if (hidden.length > 0)
    throw new Unreadable(`It hides or filters out ${named('row', hidden)}. Show all rows, and delete those not meant.`)
  const names = distinctNames(table.keys)
  return withoutTotal(table.rows).map(({ cells }) =>
    Object.fromEntries(names.map((each, at) => [each, cells[at] ?? ''])),
  )
}
