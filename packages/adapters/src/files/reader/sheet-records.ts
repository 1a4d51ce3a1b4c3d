import { named, oneLine, Unreadable } from './document.ts'
import { findTables, type GridRow } from './find-tables.ts'
import type { Answers, FileRecord } from './protocol.ts'
import { overlongRow, type Sheet } from './sheet.ts'

const namesIn = ({ cells }: GridRow) => cells.map(oneLine).filter(Boolean)

/** What look like the headings of a sheet that lacks the wanted one. */
function likelyColumns({ read }: Sheet): string[] {
  const { rows, isDelimited } = read()
  const start = findTables(rows)[0]?.start ?? 0
  const header = rows.find(({ number, merged, cells }) => number >= start && !merged && cells.some(Boolean))
  // Above lines with commas in them, a lone heading looks like a title.
  const [first, second] = rows
  const lone = isDelimited && first?.cells.length === 1 && second?.cells.some(Boolean) ? [first] : []
  return [...lone, ...(header ? [header] : [])].flatMap(namesIn)
}

function recordsOf({ read }: Sheet, column: string, sheetName: string) {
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
  const records = below.map(({ number, cells }) => ({
    place: sheetName ? `Sheet ${sheetName}, row ${number}` : `Row ${number}`,
    fields: cells.flatMap((cell, at): FileRecord['fields'] =>
      cell ? [[oneLine(header.cells[at] ?? '') || `Column ${at + 1}`, cell]] : [],
    ),
  }))
  return { records, columns: namesIn(header) }
}

/** The rows below the header that has `column`, in each sheet that has one. Knowing a column leaves nothing to guess. */
export function sheetRecords(sheets: Sheet[], column: string): Answers['records'] {
  const shown = sheets.filter(({ isHidden }) => !isHidden)
  if (shown.length === 0) throw new Unreadable('It is empty.')
  const found = shown.flatMap((sheet) => recordsOf(sheet, column, shown.length > 1 ? sheet.name : '') ?? [])
  if (found.length === 0) return { columns: [...new Set(shown.flatMap(likelyColumns))] }
  return {
    records: found.flatMap(({ records }) => records),
    columns: [...new Set(found.flatMap(({ columns }) => columns))],
  }
}
