import { mkdirSync } from 'node:fs'
import { BatonError } from '@baton/spec'
import type { Logger } from 'pino'
import type { Database } from './database.ts'
import type { SqlTransaction } from './migrate.ts'

/** The Postgres server at `databaseUrl`, or else the embedded database in `dataDir`. */
export interface DatabaseLocation {
  databaseUrl?: string
  dataDir: string
}

export const describeDatabase = ({ databaseUrl, dataDir }: DatabaseLocation): string =>
  databaseUrl ? 'the Postgres database of DATABASE_URL' : `the data folder ${dataDir}`

function makeDataFolder(dataDir: string): void {
  try {
    mkdirSync(dataDir, { recursive: true, mode: 0o700 })
  } catch (error) {
    const message = `Cannot use ${dataDir} as the data folder (${(error as Error).message}). Choose another with --data.`
    throw new BatonError('data-folder', message)
  }
}

/** Opens and migrates the Postgres server at `url`, or else the embedded database. Loads only that one's driver. */
export async function openDatabase(url: string | undefined, dataDir: string, log: Logger): Promise<Database> {
  makeDataFolder(dataDir)
  if (url) return (await import('./open-postgres.ts')).openPostgres(url, log)
  return (await import('./open-embedded.ts')).openEmbedded(dataDir)
}

/** Runs `work` in one transaction on the database as it is, unmigrated. Creates the embedded one if it is missing. */
export async function inTransaction<T>(
  { databaseUrl, dataDir }: DatabaseLocation,
  work: (tx: SqlTransaction) => Promise<T>,
): Promise<T> {
  if (databaseUrl) return (await import('./open-postgres.ts')).inPostgresTransaction(databaseUrl, work)
  makeDataFolder(dataDir)
  const { pglite, close } = await (await import('./open-embedded.ts')).connectEmbedded(dataDir)
  return pglite.transaction(work).finally(close)
}
