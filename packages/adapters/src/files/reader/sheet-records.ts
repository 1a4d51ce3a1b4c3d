import { named, oneLine, Unreadable } from './document.ts'
import type { FileRecord } from './protocol.ts'
import { overlongRow, type Sheet } from './sheet.ts'

const noColumn = (column: string) =>
  new Unreadable(`It has no column named "${column}". Name the columns in a row above the values.`)

function recordsOf({ read }: Sheet, column: string, sheetName: string): FileRecord[] | undefined {
  const { rows, doubt, isDelimited } = read()
  const isHeading = (cell: string) => oneLine(cell).toLowerCase() === column
  const header = rows.find(({ cells, merged }) => !merged && cells.some(isHeading))
  if (!header) return undefined
  const fault = (text: string) => new Unreadable(sheetName ? `Sheet ${sheetName}: ${text}` : text)
  if (doubt) throw fault(doubt)
  const isRepeatedHeader = (cells: string[]) => header.cells.every((name, at) => name === (cells[at] ?? ''))
  const below = rows.filter(
    ({ number, cells }) => number > header.number && cells.some(Boolean) && !isRepeatedHeader(cells),
  )
  const long = isDelimited && below.find(({ cells }) => cells.findLastIndex(Boolean) >= header.cells.length)
  if (long) throw fault(overlongRow(long.number))
  const hidden = below.flatMap(({ number, isHidden }) => (isHidden ? number : []))
  if (hidden.length > 0)
    throw fault(`It hides or filters out ${named('row', hidden)}. Show all rows, and delete those not meant.`)
  return below.map(({ number, cells }) => ({
    place: sheetName ? `Sheet ${sheetName}, row ${number}` : `Row ${number}`,
    fields: cells.flatMap((cell, at): FileRecord['fields'] =>
      cell ? [[oneLine(header.cells[at] ?? '') || `Column ${at + 1}`, cell]] : [],
    ),
  }))
}

/** The rows below the header that has `column`, in each sheet that has one. Knowing a column leaves nothing to guess. */
export function sheetRecords(sheets: Sheet[], column: string): FileRecord[] {
  const shown = sheets.filter(({ isHidden }) => !isHidden)
  if (shown.length === 0) throw new Unreadable('It is empty.')
  const found = shown.map((sheet) => recordsOf(sheet, column, shown.length > 1 ? sheet.name : ''))
  if (!found.some(Boolean)) throw noColumn(column)
  return found.flatMap((records) => records ?? [])
}
