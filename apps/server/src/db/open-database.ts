import { mkdirSync } from 'node:fs'
import { BatonError } from '@baton/spec'
import type { Logger } from 'pino'
import type { Database } from './database.ts'

/** Opens and migrates the Postgres server at `url`, or else the embedded database. Loads only that one's driver. */
export async function openDatabase(url: string | undefined, dataDir: string, log: Logger): Promise<Database> {
  try {
    mkdirSync(dataDir, { recursive: true, mode: 0o700 })
  } catch (error) {
    const message = `Cannot use ${dataDir} as the data folder (${(error as Error).message}). Choose another with --data.`
    throw new BatonError('data-folder', message)
  }
  if (url) return (await import('./open-postgres.ts')).openPostgres(url, log)
  return (await import('./open-embedded.ts')).openEmbedded(dataDir)
}
