import { randomUUID } from 'node:crypto'
import { createWriteStream, renameSync, rmSync, statSync } from 'node:fs'
import { pipeline } from 'node:stream/promises'
import { createGzip } from 'node:zlib'
import { BatonError, writeJson } from '@baton/spec'
import { appliedMigrations, type SqlTransaction } from '../../platform/database/migrate.ts'
import { type DatabaseLocation, describeDatabase, inTransaction } from '../../platform/database/open-database.ts'
import { hasEmbedded } from '../../platform/database/open-embedded.ts'
import { VERSION } from '../../platform/package-root.ts'
import { KEY_CHECK } from '../../platform/secret-box/open-secret-box.ts'
import {
  type Counts,
  FORMAT,
  type Header,
  type Heading,
  isBatchFull,
  TRANSACTION_SETTINGS,
  type Trailer,
} from './backup-format.ts'
import { quote, quoteAll, readTables, select, type Table } from './catalog.ts'
import { explainFailure } from './explain-failure.ts'
import { countSealedValues } from './sealed-values.ts'

const toLine = (value: Header | Heading | Trailer) => `${writeJson(value)}\n`

/** Measures the rows before it fetches them, since a thousand may be small or may each hold a file. */
async function* batchesOf(tx: SqlTransaction, { name, columns }: Table): AsyncGenerator<string[]> {
  const values = columns.map((column) => `${quote(column.name)}::text`)
  const size = values.map((value) => `coalesce(octet_length(${value}), 0)`).join(' + ')
  const sql = `SELECT to_json(ARRAY[${values}])::text AS line FROM ${quote(name)} WHERE ctid = ANY($1::text[]::tid[])`
  const read = async (ids: string[]) => (await select<{ line: string }>(tx, sql, [ids])).map(({ line }) => line)

  await tx.exec(`DECLARE sizes NO SCROLL CURSOR FOR SELECT ctid::text AS id, ${size} AS size FROM ${quote(name)}`)
  const ids: string[] = []
  let bytes = 0
  for (;;) {
    const rows = await select<{ id: string; size: number }>(tx, 'FETCH 5000 FROM sizes')
    if (rows.length === 0) break
    for (const row of rows) {
      bytes += row.size
      if (!isBatchFull(ids.push(row.id), bytes)) continue
      yield await read(ids.splice(0))
      bytes = 0
    }
  }
  if (ids.length > 0) yield await read(ids)
  await tx.exec('CLOSE sizes')
}

async function dump(tx: SqlTransaction, migrations: string[], file: string, signal: AbortSignal | undefined) {
  const tables = await readTables(tx, migrations)
  // Holds off a migration, and nothing else.
  await tx.exec(`LOCK ${quoteAll(tables)} IN ACCESS SHARE MODE`)
  const [check] = await select<{ value: string }>(tx, 'SELECT value FROM "Setting" WHERE key = $1', [KEY_CHECK])
  const header: Header = {
    baton: 'backup',
    format: FORMAT,
    version: VERSION,
    createdAt: new Date().toISOString(),
    migrations,
    secrets: await countSealedValues(tx, tables),
    keyCheck: check?.value ?? null,
  }
  const rows: Counts = {}
  async function* lines() {
    yield toLine(header)
    for (const table of tables) {
      yield toLine({ table: table.name, columns: table.columns.map(({ name }) => name) })
      let count = 0
      for await (const batch of batchesOf(tx, table)) {
        count += batch.length
        yield `${batch.join('\n')}\n`
      }
      rows[table.name] = count
    }
    yield toLine({ rows })
  }
  await pipeline(lines, createGzip(), createWriteStream(file, { flags: 'wx', mode: 0o600, flush: true }), { signal })
  return { header, rows }
}

const unwritable = (file: string, cause: string) => new BatonError('unwritable-file', `Cannot write ${file}: ${cause}.`)

function assertFree(file: string, force: boolean): void {
  const existing = statSync(file, { throwIfNoEntry: false })
  if (existing && !existing.isFile()) throw unwritable(file, 'it is not a regular file. Give a file name')
  if (existing && !force) throw unwritable(file, 'it exists. Choose another name, or replace it with --force')
}

const WRITE_FAULTS: Record<string, string> = {
  ENOENT: 'its folder does not exist',
  ENOTDIR: 'its folder does not exist',
  EACCES: 'permission denied',
}

/** Writes the database as it is at one moment, and changes nothing in it. `file` appears whole or not at all. */
export async function writeBackup(
  file: string,
  source: DatabaseLocation,
  { force = false, signal }: { force?: boolean; signal?: AbortSignal } = {},
): Promise<{ header: Header; rows: Counts }> {
  const nothingThere = new BatonError(
    'no-database',
    `Baton has no data in ${describeDatabase(source)}. Give the --data or DATABASE_URL that it runs with.`,
  )
  const unfinished = `${file}.${randomUUID().slice(0, 8)}.partial`
  try {
    assertFree(file, force)
    if (!source.databaseUrl && !hasEmbedded(source.dataDir)) throw nothingThere
    return await inTransaction(source, async (tx) => {
      await tx.exec(`SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY; ${TRANSACTION_SETTINGS}`)
      const migrations = await appliedMigrations(tx)
      if (migrations.length === 0) throw nothingThere
      try {
        const written = await dump(tx, migrations, unfinished, signal)
        assertFree(file, force)
        renameSync(unfinished, file)
        return written
      } finally {
        rmSync(unfinished, { force: true })
      }
    })
  } catch (error) {
    const { code = '', path } = error as NodeJS.ErrnoException
    const fault = (path === file || path === unfinished) && WRITE_FAULTS[code]
    throw fault ? unwritable(file, fault) : explainFailure(error, source, 'No backup was written')
  }
}
