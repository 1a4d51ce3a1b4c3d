import { stringify } from 'csv-stringify/sync'
import writeExcelFile from 'write-excel-file/node'
import { forXml } from './for-xml.ts'
import { type Table, unwritable } from './table-of.ts'

const MAX_CELL_CHARS = 32_767
const WIDTHS = { least: 10, most: 60 }

const isNumeral = (text: string) => /^[+-]?\d[\d.,]*%?$/.test(text)

/** A spreadsheet takes a cell that begins like a formula for one, unless an apostrophe comes first. */
const asCsvCell = (cell: Table[number][number]) =>
  typeof cell === 'string' && /^\s*[=+\-@＝＋－＠]|^[\t\r]/.test(cell) && !isNumeral(cell) ? `'${cell}` : String(cell)

/** Excel reads UTF-8 only after a byte-order mark, and in much of Europe splits at a semicolon. */
export const writeCsv = (table: Table): Buffer =>
  Buffer.from(
    stringify(
      table.map((row) => row.map(asCsvCell)),
      { bom: true, record_delimiter: 'windows', quoted_match: /[;\t\r\n]/ },
    ),
  )

/** Text becomes a number only if it will look the same: not "007", and not a long id. */
function asExcelCell(cell: Table[number][number]) {
  if (typeof cell !== 'string') return { value: cell }
  const [, whole, decimals] = /^-?(0|[1-9]\d{0,10})(?:\.(\d{1,4}))?$/.exec(cell) ?? []
  if (whole) return { value: Number(cell), format: decimals && `0.${'0'.repeat(decimals.length)}` }
  if (cell.length > MAX_CELL_CHARS) {
    throw unwritable(`A cell has more than ${MAX_CELL_CHARS.toLocaleString('en')} characters, which is Excel's limit.`)
  }
  // With the format of text, it also stays text when somebody edits it.
  return {
    value: forXml(cell),
    type: String,
    format: /^[=+\-@]/.test(cell) ? '@' : undefined,
    wrap: cell.length > WIDTHS.most || cell.includes('\n'),
  }
}

export function writeXlsx(table: Table): Promise<Buffer> {
  const widths: number[] = []
  for (const row of table) {
    for (const [index, cell] of row.entries())
      widths[index] = Math.max(widths[index] ?? WIDTHS.least, Math.min(String(cell).length + 2, WIDTHS.most))
  }
  const rows = table.map((row, index) =>
    row.map((cell) => ({
      ...asExcelCell(cell),
      alignVertical: 'top' as const,
      ...(index === 0 && { fontWeight: 'bold' as const }),
    })),
  )
  return writeExcelFile(rows, { columns: widths.map((width) => ({ width })), stickyRowsCount: 1 }).toBuffer()
}
