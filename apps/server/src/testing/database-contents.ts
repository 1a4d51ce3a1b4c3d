import { inTransaction } from '../platform/database/open-database.ts'
import { select } from '../workspace/backup/catalog.ts'
import type { TestStorage } from './test-storage.ts'

export const locationOf = ({ dataDir, env }: TestStorage) => ({ dataDir, databaseUrl: env.DATABASE_URL })

export const execIn = (storage: TestStorage, script: string): Promise<unknown> =>
  inTransaction(locationOf(storage), (tx) => tx.exec(script))

/** Every row of every table, the queue's too. The embedded database must not be in use. */
export const databaseContents = (storage: TestStorage): Promise<Record<string, unknown[]>> =>
  inTransaction(locationOf(storage), async (tx) => {
    await tx.exec("SET LOCAL TimeZone = 'UTC'")
    const tables = await select<{ name: string }>(tx, 'SELECT relid::regclass::text AS name FROM pg_stat_user_tables')
    const contents: Record<string, unknown[]> = {}
    for (const { name } of tables) {
      const rows = await select<{ line: string }>(tx, `SELECT t::text AS line FROM ${name} t`)
      contents[name] = rows.map(({ line }) => line).sort()
    }
    return contents
  })
