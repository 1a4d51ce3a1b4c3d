import { mkdirSync } from 'node:fs'
import { dirname, resolve } from 'node:path'
import { BatonError } from '@baton/spec'
import type { Logger } from 'pino'
import type { Database } from './database.ts'
import { DISK_FULL, isDiskFull } from './disk-full.ts'
import type { SqlTransaction } from './migrate.ts'
import { syncFolder } from './sync-to-disk.ts'

/** The Postgres server at `databaseUrl`, or else the embedded database in `dataDir`. */
export interface DatabaseLocation {
  databaseUrl?: string
  dataDir: string
}

export const describeDatabase = ({ databaseUrl, dataDir }: DatabaseLocation): string =>
  databaseUrl ? 'the Postgres database of DATABASE_URL' : `the data folder ${dataDir}`

function makeDataFolder(dataDir: string): void {
  try {
    const topmost = mkdirSync(resolve(dataDir), { recursive: true, mode: 0o700 })
    for (let made = resolve(dataDir); topmost && made.startsWith(topmost); made = dirname(made))
      syncFolder(dirname(made))
  } catch (error) {
    const message = `Cannot use ${dataDir} as the data folder (${(error as Error).message}). Choose another with --data.`
    throw new BatonError('data-folder', message)
  }
}

/** Lets a command print a full disk as it does any failure that its user can act on. */
function reportFullDisk(error: unknown): never {
  throw isDiskFull(error) ? new BatonError(DISK_FULL.code, DISK_FULL.message) : error
}

/** Opens and migrates the Postgres server at `url`, or else the embedded database. Loads only that one's driver. */
export async function openDatabase(url: string | undefined, dataDir: string, log: Logger): Promise<Database> {
  makeDataFolder(dataDir)
  if (url) return (await import('./open-postgres.ts')).openPostgres(url, log)
  return (await import('./open-embedded.ts')).openEmbedded(dataDir).catch(reportFullDisk)
}

/** Runs `work` in one transaction on the database as it is, unmigrated. Creates the embedded one if it is missing. */
export async function inTransaction<T>(
  { databaseUrl, dataDir }: DatabaseLocation,
  work: (tx: SqlTransaction) => Promise<T>,
): Promise<T> {
  if (databaseUrl) return (await import('./open-postgres.ts')).inPostgresTransaction(databaseUrl, work)
  makeDataFolder(dataDir)
  const { connectEmbedded } = await import('./open-embedded.ts')
  return connectEmbedded(dataDir)
    .then(({ postgres, close }) => postgres.transaction(work).finally(close))
    .catch(reportFullDisk)
}
