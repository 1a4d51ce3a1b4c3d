import fs from 'node:fs'
import { sep } from 'node:path'
import { pino } from 'pino'
import { expect, it, onTestFinished, vi } from 'vitest'
import { example } from '../../testing/api-client.ts'
import { temporaryStorage } from '../../testing/temporary-storage.ts'
import { startOnStorage } from '../../testing/test-server.ts'
import { sql } from './database.ts'
import { DISK_FULL } from './disk-full.ts'
import { openDatabase } from './open-database.ts'

/** Fails each write to the files in one folder of the database, until the function that it returns is called. */
function fillDisk(dataDir: string, part: 'base' | 'pg_wal'): () => void {
  const folder = [dataDir, 'database', part].join(sep)
  const isInFolder = (fd: number) => {
    const { ino } = fs.fstatSync(fd)
    const names = fs.readdirSync(folder, { recursive: true, encoding: 'utf8' })
    return names.some((name) => fs.statSync(folder + sep + name).ino === ino)
  }
  const { writeSync } = fs
  const spy = vi.spyOn(fs, 'writeSync').mockImplementation((...args) => {
    if (isInFolder(args[0])) throw Object.assign(new Error('ENOSPC: no space left on device'), { code: 'ENOSPC' })
    return writeSync(...args)
  })
  const makeRoom = () => spy.mockRestore()
  onTestFinished(makeRoom)
  return makeRoom
}

async function openTemporary() {
  const { dataDir } = await temporaryStorage('embedded')
  const database = await openDatabase(undefined, dataDir, pino())
  onTestFinished(database.close)
  return { ...database, dataDir }
}

it('refuses a write for which a table cannot grow, and takes it once there is room', async () => {
  const { db, query, dataDir } = await openTemporary()
  await db.setting.create({ data: { key: 'before', value: '' } })
  const grow = sql`INSERT INTO "Setting" (key, value) SELECT n, repeat('x', 1000) FROM generate_series(1, 100) AS n`

  const makeRoom = fillDisk(dataDir, 'base')
  await expect(query(grow)).rejects.toMatchObject(DISK_FULL)
  await expect(db.$transaction((tx) => tx.$executeRaw(grow))).rejects.toMatchObject({ code: 'disk-full' })

  makeRoom()
  expect(await db.setting.count()).toBe(1)
  await query(grow)
  expect(await db.setting.count()).toBe(101)
})

it('fails a transaction whose commit cannot be logged, and the statements that wait behind it', async () => {
  const { db, query, dataDir } = await openTemporary()
  await db.setting.create({ data: { key: 'before', value: '' } })

  const makeRoom = fillDisk(dataDir, 'pg_wal')
  let waiting: Promise<unknown> | undefined
  const committed = db.$transaction(async (tx) => {
    await tx.setting.create({ data: { key: 'refused', value: '' } })
    waiting = query(sql`SELECT 1`).catch((error) => error)
  })
  await expect(committed).rejects.toMatchObject({ code: 'disk-full' })
  expect(await waiting).toMatchObject(DISK_FULL)

  makeRoom()
  await db.setting.create({ data: { key: 'later', value: '' } })
  const stored = await db.setting.findMany({ select: { key: true }, orderBy: { key: 'asc' } })
  expect(stored).toEqual([{ key: 'before' }, { key: 'later' }])
})

it('tells callers that the disk is full, and works again once there is room', async () => {
  const storage = await temporaryStorage('embedded')
  const baton = await startOnStorage(storage, () => 'OK', { BATON_LOG_LEVEL: 'error' })
  const desk = example('support-desk')
  const project = await baton.createProject(desk)

  const makeRoom = fillDisk(storage.dataDir, 'pg_wal')
  expect(await baton.send('PUT', '/api/v1/projects/refused', { ...desk, name: 'refused' })).toMatchObject({
    status: 507,
    body: { error: DISK_FULL },
  })
  await expect(baton.trpc.settings.setRetention.mutate({ days: 7 })).rejects.toThrow(DISK_FULL.message)

  makeRoom()
  await expect.poll(async () => (await baton.send('GET', '/healthz')).status, { timeout: 60_000 }).toBe(200)
  expect(await baton.run(project, 'Hello')).toMatchObject({ status: 'completed' })
  expect((await baton.send('GET', '/api/v1/projects/refused')).status).toBe(404)
})
