import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { rename } from 'node:fs/promises'
import { join } from 'node:path'
import { pino } from 'pino'
import { knownMigrations, migrationScript } from '../platform/database/migrate.ts'
import { packageRoot } from '../platform/package-root.ts'
import { sha256 } from '../platform/sha256.ts'

const CACHE = join(packageRoot, 'node_modules', '.baton')

const read = (path: string) => readFileSync(join(packageRoot, path), 'utf8')

const embedded = () => import('../platform/database/open-embedded.ts')

/** Making an embedded database takes seconds, so one is kept under `name` and copied. */
async function copyKept(name: string, dataDir: string, make: (dataDir: string) => Promise<void>): Promise<void> {
  const kept = join(CACHE, name)
  if (!existsSync(kept)) {
    mkdirSync(CACHE, { recursive: true })
    const made = mkdtempSync(`${kept}-`)
    await make(made)
    // This fails if another process was quicker.
    await rename(made, kept).catch(() => rmSync(made, { recursive: true }))
  }
  cpSync(join(kept, 'database'), join(dataDir, 'database'), { recursive: true })
}

/** Gives a data folder an embedded database with no tables. */
export function addBlankDatabase(dataDir: string): Promise<void> {
  const version = JSON.parse(read('package.json')).dependencies['@electric-sql/pglite']
  return copyKept(`blank-${version}`, dataDir, async (made) => (await (await embedded()).connectEmbedded(made)).close())
}

/** Gives a data folder an embedded database with Baton's tables and queues, all empty. */
export function addMigratedDatabase(dataDir: string): Promise<void> {
  const sources = [read('pnpm-lock.yaml'), ...knownMigrations().map(migrationScript)]
  return copyKept(`migrated-${sha256(sources.join()).slice(0, 16)}`, dataDir, async (made) => {
    await addBlankDatabase(made)
    const database = await (await embedded()).openEmbedded(made)
    const { Jobs } = await import('../platform/jobs/jobs.ts')
    await (await Jobs.open(database, pino({ level: 'silent' }))).close()
    await database.maintain?.()
    await database.close()
  })
}
