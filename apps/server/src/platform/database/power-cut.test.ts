import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pino } from 'pino'
import { expect, it, onTestFinished, vi } from 'vitest'
import { example } from '../../testing/api-client.ts'
import { startOnStorage } from '../../testing/test-server.ts'
import { watchSyncs } from '../../testing/watch-syncs.ts'
import { sql } from './database.ts'
import { openDatabase } from './open-database.ts'

// Making an embedded database takes long on a busy machine.
vi.setConfig({ testTimeout: 300_000 })

function emptyFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'baton-disk-'))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  return folder
}

const startIn = (dataDir: string) => startOnStorage({ dataDir, env: {}, remove: async () => {} }, () => 'OK')

it.skipIf(process.platform === 'win32')('has synced all that it has answered, from the first start on', async () => {
  const [disk, afterAnswer, afterCheckpoint] = [emptyFolder(), emptyFolder(), emptyFolder()]
  const cutPower = watchSyncs(disk)
  const folder = join('new', 'data')

  const baton = await startIn(join(disk, folder))
  const project = await baton.createProject(example('support-desk'))
  cutPower(afterAnswer)
  await baton.stop()

  const restarted = await startIn(join(afterAnswer, folder))
  expect((await restarted.send('GET', `/api/v1/projects/${project}`)).status).toBe(200)

  // The first rows fill a file of the log, which the checkpoint renames. The last are only in the log.
  const database = await openDatabase(undefined, join(disk, folder), pino())
  onTestFinished(database.close)
  await database.query(sql`CREATE TABLE filler AS SELECT repeat('x', 1000) AS text FROM generate_series(1, 20000)`)
  await database.query(sql`CHECKPOINT`)
  await database.query(sql`INSERT INTO filler SELECT * FROM filler`)
  cutPower(afterCheckpoint)

  const recovered = await openDatabase(undefined, join(afterCheckpoint, folder), pino())
  onTestFinished(recovered.close)
  expect(await recovered.query(sql`SELECT count(*)::int FROM filler`)).toEqual([{ count: 40_000 }])
})
