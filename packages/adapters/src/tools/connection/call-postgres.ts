import {
  BatonError,
  DEFAULT_MAX_ROWS,
  isExact,
  isRecord,
  LIMITS,
  MAX_DELAY_MS,
  own,
  type PostgresConnection,
  readSql,
  type SqlOperation,
  uniqueName,
  writeJson,
} from '@baton/spec'
import pg from 'pg'
import Cursor from 'pg-cursor'
import { outcomeUnknown } from '../outcome-unknown.ts'
import type { Arguments } from '../tool-adapter.ts'
import type { ToolUse } from '../tool-use.ts'
import { columnTypes } from './column-types.ts'
import { connectPostgres } from './connect-postgres.ts'
import { parameterTypes } from './parameter-types.ts'

/** The engine's time-out comes first. The database's own is for when Baton has died. */
const GRACE_MS = 1_000
const JSON_TYPES: number[] = [pg.types.builtins.JSON, pg.types.builtins.JSONB]
const READ_ONLY_VIOLATION = '25006'
const SESSION_ENDED = /^(08|57P)/

interface SqlCall {
  args: Arguments
  timeoutSeconds: number
}

/** Ends the connection once more has come than a result may hold, before it fills the memory. */
function limitBytes({ connection: { stream } }: pg.Client): void {
  let bytes = 0
  stream.on('data', (chunk: Buffer) => {
    bytes += chunk.length
    if (bytes <= LIMITS.toolResultBytes) return
    stream.destroy(new BatonError('too-large', 'The rows are larger than the limit of 5 MB. Select less.'))
  })
}

/** A cursor uses the extended protocol, in which the database takes one statement and keeps values apart from it. */
async function fetchRows(client: pg.Client, text: string, values: unknown[], count: number) {
  const cursor = client.query(new Cursor(text, values, { rowMode: 'array', types: columnTypes }))
  const result = await new Promise<pg.QueryArrayResult>((resolve, reject) =>
    cursor.read(count, (error, _rows, read) => (error ? reject(error) : resolve(read))),
  )
  await cursor.close()
  return result
}

function outputOf({ fields, rows, rowCount }: pg.QueryArrayResult, maxRows: number) {
  if (fields.length === 0) return { rowCount: rowCount ?? 0 }
  // A join often has two columns of one name.
  const columns: string[] = []
  for (const { name } of fields) columns.push(uniqueName(name, columns))
  return {
    // Before the rows, where it outlasts the cut of a long result.
    ...(rows.length > maxRows && { note: `There are more rows. These are the first ${maxRows}.` }),
    rows: rows.slice(0, maxRows).map((row) => Object.fromEntries(columns.map((name, index) => [name, row[index]]))),
  }
}

function refusalOf({ code, message, detail, hint }: pg.DatabaseError): BatonError {
  const remedy = code === READ_ONLY_VIOLATION ? 'This operation only reads, unless Allow Writes is turned on.' : hint
  return new BatonError(
    'sql-error',
    [`The database refused it (${code}): ${message}.`, detail, remedy].filter(Boolean).join(' '),
  )
}

/** The driver would write a record with the runtime's own JSON, and take an exact number for a record. */
function forDriver(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(forDriver)
  return isRecord(value) || isExact(value) ? writeJson(value) : value
}

/** The driver writes a list as an array of Postgres, which is no JSON: an empty one would be stored as `{}`. */
async function boundValues(client: pg.Client, text: string, values: unknown[]): Promise<unknown[]> {
  const types = values.some(Array.isArray) ? await parameterTypes(client, text) : []
  const isJson = (index: number) => JSON_TYPES.includes(types[index] ?? 0)
  return values.map((value, index) => (Array.isArray(value) && isJson(index) ? writeJson(value) : forDriver(value)))
}

async function execute(client: pg.Client, operation: SqlOperation, { args, timeoutSeconds }: SqlCall, use: ToolUse) {
  const { sql, writes, maxRows = DEFAULT_MAX_ROWS } = operation
  const { text, names } = readSql(sql)
  const timeoutMs = Math.min(Math.ceil(timeoutSeconds * 1000) + GRACE_MS, MAX_DELAY_MS)
  use.log('request', `${client.host}:${client.port}/${client.database}${writes ? '' : ' (read-only)'}: ${sql?.trim()}`)
  limitBytes(client)
  await client.query(`BEGIN${writes ? '' : ' READ ONLY'}; SET LOCAL statement_timeout = ${timeoutMs}`)
  const values = await boundValues(
    client,
    text,
    names.map((name) => own(args, name) ?? null),
  )
  const result = await fetchRows(client, text, values, maxRows + 1)
  // A read is never committed, so even a statement that found a way to write leaves nothing behind.
  await client.query(writes ? 'COMMIT' : 'ROLLBACK').catch((error) => {
    // A commit can be refused, for a deferred constraint. If the connection ends instead, nobody knows.
    const isRefused = error instanceof pg.DatabaseError && !SESSION_ENDED.test(error.code ?? '')
    throw writes && !isRefused ? outcomeUnknown(error) : error
  })
  return outputOf(result, maxRows)
}

export async function callPostgres(
  connection: PostgresConnection,
  operation: SqlOperation,
  call: SqlCall,
  use: ToolUse,
) {
  const client = await connectPostgres({ ...connection, ...(use.scope.draft && connection.draft) }, use)
  try {
    return await execute(client, operation, call, use)
  } catch (error) {
    throw error instanceof pg.DatabaseError ? refusalOf(error) : error
  } finally {
    await client.end()
  }
}
