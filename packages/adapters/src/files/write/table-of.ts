import { BatonError, isJsonNumber, isRecord, own, parseJson, valueAsText } from '@baton/spec'
import { plainText } from '@baton/spec/markdown'
import { parse } from 'csv-parse/sync'
import { Lexer, type Token } from 'marked'

/** Its first row has the headings. */
export type Table = (string | number | boolean)[][]

const MAX_CELLS = 500_000

export const unwritable = (message: string) => new BatonError('invalid-arguments', `The file was not made. ${message}`)

/** A number that a spreadsheet would round stays text. */
function cellOf(value: unknown): Table[number][number] {
  if (typeof value === 'boolean' || (typeof value === 'number' && Math.abs(value) < 1e15)) return value
  return isJsonNumber(value) ? String(value) : valueAsText(value ?? '')
}

/** Rows times columns, which can be far more than the content's size suggests. */
function assertCells(count: number): void {
  if (count > MAX_CELLS)
    throw unwritable(
      `Its table would have more than ${MAX_CELLS.toLocaleString('en')} cells. Give each row the same few columns.`,
    )
}

export function tableOfList(list: unknown[]): Table {
  if (list.every(Array.isArray)) {
    assertCells(list.length * list.reduce((most, { length }) => Math.max(most, length), 0))
    return list.map((row) => row.map(cellOf))
  }
  const records = list.map((item) => (isRecord(item) ? item : { value: item }))
  const headings = [...new Set(records.flatMap(Object.keys))]
  assertCells(records.length * headings.length)
  return [headings, ...records.map((record) => headings.map((heading) => cellOf(own(record, heading))))]
}

function rowsOfBlock(token: Token): Table {
  if (token.type !== 'table') return token.raw.trim() ? [[plainText([token]).trim()]] : []
  return [token.header, ...token.rows].map((cells: { tokens: Token[] }[]) =>
    cells.map(({ tokens }) => plainText(tokens)),
  )
}

function tableOfCsv(text: string): Table {
  const headings = text.split('\n', 1)[0]?.replace(/"[^"]*"/g, '') ?? ''
  const delimiter = ['\t', ',', ';'].find((sign) => headings.includes(sign)) ?? ','
  try {
    const options = { delimiter, record_delimiter: ['\r\n', '\n'], bom: true, trim: true, skip_empty_lines: true }
    return parse(text, { ...options, relax_quotes: true, relax_column_count_less: true })
  } catch (error) {
    throw unwritable(
      `Its CSV is not valid: ${(error as Error).message}. Put double quotes round a cell that holds "${delimiter}".`,
    )
  }
}

/** Read as CSV, an object's JSON would be cut at its commas. */
function tableOfRecord(record: Record<string, unknown>): Table {
  const values = Object.values(record)
  if (!values.some(Array.isArray)) return tableOfList([record])
  const [only] = values
  if (values.length === 1 && Array.isArray(only)) return tableOfList(only)
  throw unwritable('Its content is an object with lists in it. Give one list, of records or of rows.')
}

/** Models write a table as a list, as that list's JSON, in Markdown or as CSV, and may put a code fence round it. */
export function tableOf(content: unknown): Table {
  if (Array.isArray(content)) return tableOfList(content)
  const text = valueAsText(content)
    .trim()
    .replace(/^```\w*\n(.*)\n```$/s, '$1')
  const parsed = parseJson(text)
  if (Array.isArray(parsed)) return tableOfList(parsed)
  if (isRecord(parsed)) return tableOfRecord(parsed)
  const blocks = /^[ |:-]*-[ |:-]*\r?$/m.test(text) ? new Lexer().lex(text) : []
  return blocks.some(({ type }) => type === 'table') ? blocks.flatMap(rowsOfBlock) : tableOfCsv(text)
}
