import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it, vi } from 'vitest'
import { runBaton } from '../../testing/baton-process.ts'
import { databaseContents, execIn, locationOf } from '../../testing/database-contents.ts'
import { SAMPLE_SECRET_KEY } from '../../testing/sample-data.ts'
import { temporaryStorage } from '../../testing/temporary-storage.ts'
import { onEachDatabase } from '../../testing/test-server.ts'
import { readTables } from '../../workspace/backup/catalog.ts'
import { packageRoot } from '../package-root.ts'
import { knownMigrations, migrate } from './migrate.ts'
import { inTransaction } from './open-database.ts'

// Making an embedded database takes long on a busy machine.
vi.setConfig({ testTimeout: 300_000 })

onEachDatabase((kind) => {
  it('has every command refuse a database from a newer release, untouched', async () => {
    // Never started on, so that a key check or the queue's tables would show as new.
    const storage = await temporaryStorage(kind)
    await inTransaction(locationOf(storage), migrate)
    await execIn(
      storage,
      `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at) VALUES ('x', '', '9999_later', now())`,
    )
    const before = await databaseContents(storage)

    const file = join(storage.dataDir, 'new.backup')
    const commands = [
      ['serve', '--port', '0'],
      ['backup', file],
      ['restore', join(packageRoot, 'apps/server/fixtures/0.1.0.backup')],
      ...(kind === 'postgres' ? [['worker']] : []),
    ]
    const env = { ...storage.env, BATON_DATA_DIR: storage.dataDir, BATON_SECRET_KEY: SAMPLE_SECRET_KEY }
    for (const command of commands) {
      expect(await runBaton(command, { env }), command[0]).toMatchObject({
        status: 1,
        stderr: expect.stringMatching(/9999_later, from a newer Baton.*Upgrade Baton/),
      })
    }
    expect(await databaseContents(storage)).toEqual(before)
    expect(existsSync(file)).toBe(false)
  })
})

it.skipIf(!process.env.TEST_DATABASE_URL)('makes no table on postgres that a backup would miss', async () => {
  const storage = await temporaryStorage('postgres')
  const tables = await inTransaction(locationOf(storage), (tx) =>
    migrate(tx).then(() => readTables(tx, knownMigrations())),
  )
  const made = Object.keys(await databaseContents(storage)).map((name) => name.replaceAll('"', ''))
  expect(made.sort()).toEqual([...tables.map(({ name }) => name), '_prisma_migrations'].sort())
})
