import { isJsonNumber } from '../json/exact-number.ts'
import { readJson } from '../json/json.ts'
import { byteLength, LIMITS } from '../limits.ts'
import { ellipsize } from '../run/shorten.ts'
import { valueAsText } from '../run/transcript.ts'
import { toolNameSchema } from './test-case.ts'

export const CASE_COLUMNS = ['message', 'name', 'contains', 'calls', 'judge'] as const
const NAME_FROM_MESSAGE_CHARS = 80

type Column = (typeof CASE_COLUMNS)[number]

/** What a file calls each column, where that is not the column's own name. Null if it is not to be read. */
export type CaseHeadings = Partial<Record<Column, string | null>>

/** In the form in which headings are compared. */
export function headingOf(column: Column, headings: CaseHeadings): string | undefined {
  const { [column]: heading = column } = headings
  return heading?.trim().toLowerCase()
}

/** One row of a cases file. */
export interface Case {
  /** Such as "Row 7". */
  place: string
  /** As it was written, or else the start of the message. Others may have the same. */
  name: string
  message: string
  contains: string[]
  calls: string[]
  judge: string
}

export interface CaseFault {
  place: string
  message: string
}

export interface CasesFile {
  cases: Case[]
  /** One for each row that gave no case. */
  faults: CaseFault[]
  /** The columns that mean nothing to a case. */
  ignored: string[]
}

class RowFault extends Error {}

function textOf(value: unknown, column: Column): string {
  if (typeof value === 'string' || typeof value === 'boolean' || isJsonNumber(value)) return valueAsText(value).trim()
  throw new RowFault(
    `"${column}" must be text${column === 'contains' || column === 'calls' ? ', or a list of texts' : ''}.`,
  )
}

/** Programs that export a list to a cell write it as JSON. */
function listIn(value: unknown): unknown[] | undefined {
  if (Array.isArray(value)) return value
  if (typeof value !== 'string' || !/^\s*\[\s*["\]]/.test(value)) return undefined
  try {
    return readJson(value)
  } catch {
    return undefined
  }
}

function caseOf(place: string, valuesOf: (column: Column) => unknown[]): Case {
  function one(column: Column): string {
    const [value = '', second] = valuesOf(column)
    if (second !== undefined) throw new RowFault(`There are two columns named "${column}". Remove one.`)
    return textOf(value, column)
  }
  function several(column: Column, separator: RegExp): string[] {
    const items = valuesOf(column).flatMap((value) => listIn(value) ?? textOf(value, column).split(separator))
    return [...new Set(items.map((item) => textOf(item, column)).filter(Boolean))]
  }
  const message = one('message')
  if (!message) throw new RowFault('It has no message. Write one, or delete the row.')
  if (byteLength(message) > LIMITS.messageBytes) throw new RowFault('Its message is larger than the limit of 1 MB.')
  const calls = several('calls', /[\n|,;]/)
  const odd = calls.find((tool) => !toolNameSchema.safeParse(tool).success)
  if (odd) {
    const remedy = 'Write it as the model sees it, with a comma between two.'
    throw new RowFault(`"${ellipsize(odd, 80)}" is not a tool's name. ${remedy}`)
  }
  const name = (one('name') || message).replace(/\s+/g, ' ')
  return {
    place,
    name: ellipsize(name, one('name') ? LIMITS.testTitleChars - 1 : NAME_FROM_MESSAGE_CHARS),
    message,
    // A comma or a semicolon is part of many a sentence.
    contains: several('contains', /[\n|]/),
    calls,
    judge: one('judge'),
  }
}

/** The cases in a file's rows. The case of a column's name does not matter, nor the space around it. */
export function readCases(
  records: { place: string; fields: [name: string, value: unknown][] }[],
  headings: CaseHeadings = {},
): CasesFile {
  const cases: Case[] = []
  const faults: CaseFault[] = []
  const ignored = new Set<string>()
  for (const { place, fields } of records) {
    const filled = fields.flatMap(([name, value]) => {
      const columns = CASE_COLUMNS.filter((column) => headingOf(column, headings) === name.trim().toLowerCase())
      if (columns.length === 0) ignored.add(name)
      return value === null || value === '' ? [] : { columns, value }
    })
    if (filled.length === 0) continue
    try {
      cases.push(
        caseOf(place, (wanted) => filled.filter(({ columns }) => columns.includes(wanted)).map(({ value }) => value)),
      )
    } catch (error) {
      if (!(error instanceof RowFault)) throw error
      faults.push({ place, message: error.message })
    }
  }
  return { cases, faults, ignored: [...ignored] }
}
