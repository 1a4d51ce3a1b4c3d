import {
  BatonError,
  cleanFileName,
  ellipsize,
  evaluateExpression,
  fieldsEqualToNonText,
  isRecord,
  LIMITS,
  nearestAgent,
  parentSpanId,
  parseJson,
  type RunFile,
  referenceTo,
  unreadableTable,
  valueAt,
  writeJson,
} from '@baton/spec'
import { cellNumber } from './cell-number.ts'
import type { Step } from './run-scope.ts'
import { variablesSeen } from './scope-values.ts'

/** An agent without a response type answers in text, even when that is JSON. */
function asData(value: unknown): unknown {
  const parsed = typeof value === 'string' && parseJson(value.trim().replace(/^```\w*|```$/g, ''))
  return isRecord(parsed) || Array.isArray(parsed) ? parsed : value
}

const TABLE_ENDING = /\.(csv|tsv|xlsx)$/i

function tableNamed(files: RunFile[], name: string | undefined): RunFile {
  const names = (some: RunFile[]) => ellipsize(some.map((file) => file.name).join(', '), 500)
  const has = files.length > 0 ? `The files are: ${names(files)}.` : 'No file is attached.'
  if (name !== undefined) {
    const wanted = cleanFileName(name)
    const file =
      files.find((one) => one.name === wanted) ?? files.find((one) => one.name.toLowerCase() === wanted.toLowerCase())
    if (file) return file
    throw new BatonError('no-table', `There is no file named "${name}". ${has} Attach it, and send the message again.`)
  }
  const [table, ...others] = files.filter((file) => TABLE_ENDING.test(file.name) || file.mediaType === 'text/csv')
  if (!table)
    throw new BatonError('no-table', `It needs a table. ${has} Attach a CSV or XLSX file, and send the message again.`)
  if (others.length === 0) return table
  const remedy = `Attach only one, or name it in For Each: rows(${writeJson(table.name)}).`
  throw new BatonError('no-table', `It needs one table, but there are several: ${names([table, ...others])}. ${remedy}`)
}

async function readRows({ run, signal }: Step, file: RunFile, sheet: string | undefined): Promise<unknown[]> {
  const read = await run.tools.readRows(file, () => run.files.get(file.sha256), sheet, signal)
  if ('fault' in read) throw new BatonError('unreadable-file', `${unreadableTable(file.name)} ${read.fault}`)
  return run.guard ? (await run.guard.masker('input', 'result')).value(read.rows) : read.rows
}

/** The tables have been read, so the fault is in what the expression does with their rows. */
function filterFault(expression: string, fault: string, tables: unknown[][]): BatonError {
  const failure = `For Each could not work out ${expression}. ${fault}`
  if (fault.startsWith('No such key')) {
    const columns = new Set(tables.flatMap(([row]) => (isRecord(row) ? Object.keys(row) : [])))
    const remedy = `Case matters here. The columns are: ${ellipsize([...columns].join(', '), 500)}.`
    return new BatonError('unknown-column', `${failure} ${remedy}`)
  }
  const remedy = expression.includes('number(')
    ? ''
    : ' A cell is text. To compare it as a number, write number(row.Price) > 100.'
  return new BatonError('not-a-list', failure + remedy)
}

/** Text is never equal to a number, so such a filter would pass over every row without a word. */
function assertComparable(expression: string, tables: unknown[][]): void {
  const isText = (column: string) => tables.some(([row]) => typeof valueAt(row, [column]) === 'string')
  const column = fieldsEqualToNonText(expression).find(isText)
  if (column === undefined) return
  const cell = referenceTo('row', column)
  const remedy = `Compare it with text in quotes, or write number(${cell}).`
  throw new BatonError(
    'not-a-list',
    `For Each could not work out ${expression}. The column ${column} holds text. ${remedy}`,
  )
}

/** The list that a stage's `forEach` gives. Throws a BatonError if it gives none. */
export async function listItems(step: Step, expression: string, files: RunFile[]): Promise<unknown[]> {
  const { input, previous, table } = step.stage ?? {}
  const { context } = nearestAgent(step.run.state, parentSpanId(step.spanId)) ?? {}
  const values = { input: asData(input), previous: asData(previous), table, context, vars: variablesSeen(step) }
  const tables = new Map<string, unknown[]>()
  // An expression cannot wait for a file, so it is evaluated again once the table that it asked for has been read.
  for (;;) {
    let wanted: [name?: string, sheet?: string] | undefined
    const rows = (...names: [name?: string, sheet?: string]) => {
      if (!tables.has(writeJson(names))) wanted ??= names
      return tables.get(writeJson(names)) ?? []
    }
    const result = evaluateExpression(expression, values, {
      rows,
      files: () => files.map(({ name }) => name),
      number: cellNumber,
    })
    if (wanted) {
      tables.set(writeJson(wanted), await readRows(step, tableNamed(files, wanted[0]), wanted[1]))
      continue
    }
    assertComparable(expression, [...tables.values()])
    if ('fault' in result && tables.size > 0) throw filterFault(expression, result.fault, [...tables.values()])
    if ('fault' in result || !Array.isArray(result.value)) {
      const cause = 'fault' in result ? result.fault : `It gives ${ellipsize(writeJson(result.value), 200)}.`
      const isText = typeof values.previous === 'string' && expression.includes('previous')
      const remedy = isText
        ? ' The stage before answered in text: give its agent a Response Type that has the list.'
        : ''
      throw new BatonError('not-a-list', `For Each needs a list, and ${expression} is none. ${cause}${remedy}`)
    }
    if (result.value.length <= LIMITS.items) return result.value
    const [count, limit] = [result.value.length, LIMITS.items].map((number) => number.toLocaleString('en'))
    throw new BatonError('too-many-items', `The list has ${count} items, and a stage takes at most ${limit}. Split it.`)
  }
}
