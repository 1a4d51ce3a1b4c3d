import { randomUUID } from 'node:crypto'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import pg from 'pg'
import { addBlankDatabase, addMigratedDatabase } from './kept-databases.ts'

export type DatabaseKind = 'embedded' | 'postgres'

export interface TestStorage {
  dataDir: string
  env: { DATABASE_URL?: string }
  remove(): Promise<void>
}

export async function runSql(connectionString: string, sql: string): Promise<unknown[]> {
  const client = new pg.Client({ connectionString })
  await client.connect()
  return (await client.query(sql).finally(() => client.end())).rows
}

function createDataFolder(): TestStorage {
  const dataDir = mkdtempSync(join(tmpdir(), 'baton-data-'))
  return { dataDir, env: {}, remove: async () => rmSync(dataDir, { recursive: true, force: true }) }
}

/** A data folder, and a database with no tables: embedded in it, or on the server at `serverUrl`. */
export async function createTestStorage(
  kind: DatabaseKind,
  serverUrl = process.env.TEST_DATABASE_URL ?? '',
): Promise<TestStorage> {
  const folder = createDataFolder()
  if (kind === 'embedded') {
    await addBlankDatabase(folder.dataDir)
    return folder
  }

  const name = `baton_${randomUUID().replaceAll('-', '')}`
  await runSql(serverUrl, `CREATE DATABASE ${name}`)
  const url = new URL(serverUrl)
  url.pathname = name
  return {
    dataDir: folder.dataDir,
    env: { DATABASE_URL: url.href },
    remove: () => runSql(serverUrl, `DROP DATABASE ${name} WITH (FORCE)`).then(folder.remove),
  }
}

/** Like `createTestStorage`, but an embedded database is migrated already, which spares a server a second at its start. */
export async function createServerStorage(kind: DatabaseKind): Promise<TestStorage> {
  if (kind === 'postgres') return createTestStorage(kind)
  const folder = createDataFolder()
  await addMigratedDatabase(folder.dataDir)
  return folder
}
