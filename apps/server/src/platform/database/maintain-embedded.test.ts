import { readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { pino } from 'pino'
import { expect, it, onTestFinished } from 'vitest'
import { temporaryStorage } from '../../testing/temporary-storage.ts'
import { sql } from './database.ts'
import { openDatabase } from './open-database.ts'

const MB = 1024 ** 2

const sizeOf = (folder: string): number =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' }).reduce(
    (sum, name) => sum + statSync(join(folder, name)).size,
    0,
  )

it('stops the data folder from growing while old rows are deleted, and analyzes the tables', async () => {
  const { dataDir } = await temporaryStorage('embedded')
  const { query, maintain, close } = await openDatabase(undefined, dataDir, pino())
  onTestFinished(close)
  // Uncompressed, so that `long` is kept in a table of its own, as a long event is.
  await query(
    sql`CREATE TABLE load (id serial PRIMARY KEY, round int, short text STORAGE PLAIN, long text STORAGE EXTERNAL)`,
  )

  // Each round writes 6 MB of rows, and as much again to the log.
  const sizes: { tables: number; log: number }[] = []
  for (let round = 0; round < 24; round++) {
    await query(sql`
      INSERT INTO load (round, short, long)
      SELECT ${round}, repeat('x', 1500), repeat('y', 4500) FROM generate_series(1, 1000)`)
    await query(sql`DELETE FROM load WHERE round < ${round - 1}`)
    await maintain?.()
    sizes.push({ tables: sizeOf(join(dataDir, 'database/base')), log: sizeOf(join(dataDir, 'database/pg_wal')) })
  }

  const tables = sizes.slice(8).map((size) => size.tables)
  expect(Math.max(...tables) - Math.min(...tables)).toBeLessThan(10 * MB)
  expect(Math.max(...sizes.map((size) => size.log))).toBeLessThan(81 * MB)
  expect(await query(sql`SELECT n_distinct FROM pg_stats WHERE tablename = 'load' AND attname = 'round'`)).toEqual([
    { n_distinct: 2 },
  ])
})
