import { CsvError, type Options, parse } from 'csv-parse/sync'
import { Unreadable } from '../document.ts'
import type { GridRow } from '../find-tables.ts'
import { assertCellCount, type Sheet } from '../sheet.ts'

/** Of two that fit equally well the first wins, since values often have commas. */
const DELIMITERS = ['\t', ';', '|', ',']
const SAMPLE_CHARS = 50_000
const LENIENT = { record_delimiter: '\n', relax_column_count: true, trim: true } satisfies Options

/** The delimiter that cuts the most lines into the same number of cells. */
function delimiterOf(text: string): string {
  const lines = text
    .slice(0, SAMPLE_CHARS)
    .replace(/(?<=^|[\t;|,] *)"(?:[^"]|"")*"/gm, 'x')
    .split('\n')
    .filter((line) => line.trim() && !line.startsWith('#'))
  const fits = DELIMITERS.map((delimiter) => {
    const counts = lines.map((line) => line.split(delimiter).length).filter((count) => count > 1)
    const tally = new Map<number, number>()
    for (const count of counts) tally.set(count, (tally.get(count) ?? 0) + 1)
    return counts.length * 3 < lines.length ? 0 : counts.length + Math.max(0, ...tally.values())
  })
  const best = Math.max(...fits)
  return (best > 0 && DELIMITERS[fits.indexOf(best)]) || ','
}

/** The delimiter beside a column's name. Below a lone name nothing divides a line, and decoded text has no NUL. */
function delimiterBeside(column: string, text: string): string | undefined {
  const space = '[^\\S\\t\\n]{0,20}'
  const name = column.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')
  const heading = new RegExp(`(^|[\\t;|,])${space}"?${space}${name}${space}"?${space}([\\t;|,]|$)`, 'im')
  const [, before, after] = heading.exec(text.slice(0, SAMPLE_CHARS)) ?? []
  return before === undefined ? undefined : before || after || '\0'
}

function parseRows(text: string, first: number, options: Options): GridRow[] {
  const rows: GridRow[] = []
  let count = 0
  function keep(cells: string[]) {
    count += cells.length
    assertCellCount(count)
    rows.push({ number: first + rows.length, cells: cells.map((cell) => cell.trim()) })
    return null
  }
  try {
    parse(text, { ...LENIENT, ...options, on_record: keep })
    return rows
  } catch (error) {
    if (!(error instanceof CsvError)) throw error
    // A quote within a cell, as in 5" disk, is only a character. Many programs that write tabs never quote.
    if (error.code === 'INVALID_OPENING_QUOTE') return parseRows(text, first, { ...options, relax_quotes: true })
    if (options.delimiter === '\t' && options.quote !== false)
      return parseRows(text, first, { ...options, quote: false })
    throw new Unreadable(
      `Row ${first + rows.length} has a quotation mark that is not closed at the end of its cell. Close it, or double it.`,
    )
  }
}

/** `column` is a name that the header is known to have. */
export function csvSheet(text: string, column?: string): Sheet {
  const [hint = '', declared] = /^"?sep=(.)"?[^\w\n]*\n/i.exec(text) ?? []
  const body = text.slice(hint.length)
  const read = () => ({
    rows: parseRows(body, hint ? 2 : 1, {
      delimiter: declared ?? ((column && delimiterBeside(column, body)) || delimiterOf(body)),
    }),
    isDelimited: true,
  })
  return { name: '', read }
}
