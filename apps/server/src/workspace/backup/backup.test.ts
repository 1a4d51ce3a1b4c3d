import { copyFileSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { gunzipSync, gzipSync } from 'node:zlib'
import { afterEach, beforeEach, expect, it, vi } from 'vitest'
import { inTransaction } from '../../platform/database/open-database.ts'
import { packageRoot, VERSION } from '../../platform/package-root.ts'
import { runBaton } from '../../testing/baton-process.ts'
import { databaseContents, execIn, locationOf } from '../../testing/database-contents.ts'
import { createSampleData, readSampleData, SAMPLE_SECRET_KEY, sampleScript } from '../../testing/sample-data.ts'
import { hang } from '../../testing/scripts.ts'
import { temporaryServerStorage, temporaryStorage } from '../../testing/temporary-storage.ts'
import { onEachDatabase, startOnStorage } from '../../testing/test-server.ts'
import { verifyBackup } from './read-backup.ts'
import { restoreBackup } from './restore-backup.ts'
import { writeBackup } from './write-backup.ts'

const FIXTURE = join(packageRoot, 'apps/server/fixtures', `${VERSION}.backup`)
const onPostgres = it.skipIf(!process.env.TEST_DATABASE_URL)

// Making an embedded database takes long on a busy machine.
vi.setConfig({ testTimeout: 300_000 })

let folder: string
let file: string
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'baton-backups-'))
  file = join(folder, 'baton.backup')
})
afterEach(() => rmSync(folder, { recursive: true }))

const cli = (storage, args, env = {}) =>
  runBaton([...args, '--data', storage.dataDir], { env: { ...storage.env, ...env } })
const refusal = (status, text) => ({ status, stdout: '', stderr: expect.stringMatching(text) })
const withSampleKey = (storage) => ({ ...locationOf(storage), secretKey: SAMPLE_SECRET_KEY })
const editedFixture = (edit) => gzipSync(edit(gunzipSync(readFileSync(FIXTURE)).toString()))

/** Leaves a run in the middle of a model call. */
async function startEndlessRun(baton) {
  baton.script = hang
  baton.model.requests.length = 0
  const run = await baton.run(await baton.createProject({ agents: { a: {} } }), 'Hi', { wait: false })
  await vi.waitUntil(() => baton.model.requests.length === 1, 30_000)
  return run.id
}

onPostgres('moves everything from the embedded database to a running Baton on postgres and back', async () => {
  const first = await startOnStorage(await temporaryServerStorage('embedded'), sampleScript)
  const data = await createSampleData(first, first.model.url)
  const names = data.projects.map(({ document }) => document.name)
  const ids = data.runs.map(({ run }) => run.id)
  const stoppedRun = await startEndlessRun(first)
  expect(await cli(first.storage, ['backup', file])).toEqual(refusal(1, /Baton is running .* Stop it first/))
  await first.stop()
  expect(await cli(first.storage, ['backup', file])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/Backed up 3 projects and 4 runs.*\n.*Keep a copy of .*secret\.key/),
  })
  const keyFile = join(first.storage.dataDir, 'secret.key')
  const key = readFileSync(keyFile, 'utf8').trim()
  expect(gunzipSync(readFileSync(file)).toString()).not.toMatch(new RegExp(`${key}|sample-api-key`))
  expect(statSync(file).mode & 0o777).toBe(0o600)

  const postgres = await temporaryStorage('postgres')
  copyFileSync(keyFile, join(postgres.dataDir, 'secret.key'))
  expect(await cli(postgres, ['restore', file])).toMatchObject({ status: 0, stderr: '' })
  const second = await startOnStorage(postgres, () => 'On Postgres')
  expect(await readSampleData(second, names, ids)).toEqual(data)
  expect((await second.ended(stoppedRun)).output).toBe('On Postgres')
  const runningRun = await startEndlessRun(second)
  expect(await cli(postgres, ['backup', file, '--force'])).toMatchObject({ status: 0, stderr: '' })
  expect(readdirSync(folder)).toEqual(['baton.backup'])

  const embedded = await temporaryStorage('embedded')
  expect(await cli(embedded, ['restore', file], { BATON_SECRET_KEY: key })).toMatchObject({ status: 0, stderr: '' })
  const third = await startOnStorage(embedded, () => 'Back again', { BATON_SECRET_KEY: key })
  expect(await readSampleData(third, names, ids)).toEqual(data)
  expect((await third.ended(runningRun)).output).toBe('Back again')
  third.script = sampleScript
  expect((await third.decide(data.runs[2].run.approvals[0].id)).output).toContain('SELECT 1')

  // A new run is numbered after the restored ones.
  const newest = await third.run(names[1], 'Again')
  const listed = JSON.stringify(await third.trpc.runs.list.query({ projectId: data.projects[1].id }))
  expect(listed.match(new RegExp([newest.id, ...ids].join('|'), 'g'))).toEqual([newest.id, ids[2], ids[1]])
})

onPostgres('takes one moment of a database on postgres that is being written to', async () => {
  const storage = await temporaryStorage('postgres')
  await restoreBackup(FIXTURE, withSampleKey(storage))
  // The backup has begun when it waits for the lock, and reads the tables only after this has committed.
  let backup: ReturnType<typeof writeBackup>
  await inTransaction(locationOf(storage), async (tx) => {
    await tx.exec('LOCK "Project"; DELETE FROM "Project"')
    backup = writeBackup(file, locationOf(storage))
    const waiters = `SELECT 1 FROM pg_locks WHERE NOT granted AND relation = '"Project"'::regclass`
    await vi.waitUntil(async () => (await tx.query(waiters)).rows.length > 0, 30_000)
  })
  expect((await backup).rows).toMatchObject((await verifyBackup(FIXTURE)).rows)
})

it.each([
  ['text', () => 'agents: {}\n', 'not a Baton backup'],
  ['other JSON', () => gzipSync('{"format":1}\n'), 'not a Baton backup'],
  ['one endless line', () => gzipSync(Buffer.alloc(2 ** 23)), 'not a Baton backup'],
  ['nothing', () => '', 'cut off or damaged'],
  ['half a backup', () => readFileSync(FIXTURE).subarray(0, 3_000), 'cut off or damaged'],
  ['all but the last byte', () => readFileSync(FIXTURE).subarray(0, -1), 'cut off or damaged'],
  ['a changed byte', () => readFileSync(FIXTURE).map((byte, at) => (at === 3_000 ? ~byte : byte)), 'damaged'],
  ['no trailer', () => editedFixture((text) => text.replace(/\{"rows".*\n$/, '')), 'cut off or damaged'],
  ['a row less', () => editedFixture((text) => text.replace(/\n\[[^\n]*/, '')), 'cut off or damaged'],
  ['two backups', () => editedFixture((text) => text + text), 'cut off or damaged'],
  ['a later format', () => editedFixture((text) => text.replace('"format":1', '"format":2')), 'newer release'],
  ['a later migration', () => editedFixture((text) => text.replace('":["0001', '":["9999_x","0001')), 'newer release'],
])('refuses a file with %s before it makes a database', async (_, content, message) => {
  writeFileSync(file, content())
  const target = { dataDir: join(folder, 'data'), secretKey: SAMPLE_SECRET_KEY }
  await expect(restoreBackup(file, target)).rejects.toThrow(message)
  expect(readdirSync(folder)).toEqual(['baton.backup'])
})

it('tells a wrong call from a failure, and leaves files as they are', async () => {
  const nowhere = { dataDir: join(folder, 'data') }
  writeFileSync(file, 'precious')
  const otherKey = { BATON_SECRET_KEY: 'other' }
  expect(await cli(nowhere, ['backup', file])).toEqual(refusal(2, /it exists.*--force/))
  expect(await cli(nowhere, ['backup', folder, '--force'])).toEqual(refusal(2, /not a regular file/))
  expect(await cli(nowhere, ['backup', file, '--force'])).toEqual(refusal(1, /no data in the data folder/))
  expect(await cli(nowhere, ['restore', `${file}.missing`])).toEqual(refusal(2, /no such file/))
  expect(await cli(nowhere, ['restore', FIXTURE])).toEqual(
    refusal(1, /secret\.key.*BATON_SECRET_KEY.*--without-secrets/),
  )
  expect(await cli(nowhere, ['restore', FIXTURE], otherKey)).toEqual(refusal(1, /BATON_SECRET_KEY is another key/))
  expect([readdirSync(folder), readFileSync(file, 'utf8')]).toEqual([['baton.backup'], 'precious'])
})

onEachDatabase((kind) => {
  it('restores over a Baton that has only been started, and touches nothing when it refuses or fails', async () => {
    const storage = await temporaryStorage(kind)
    const baton = await startOnStorage(storage, sampleScript)
    await expect(restoreBackup(FIXTURE, withSampleKey(storage))).rejects.toThrow(/Baton is running .* Stop/)
    await baton.stop()
    await execIn(storage, 'CREATE TABLE neighbour AS SELECT 1 AS id')

    const started = await databaseContents(storage)
    writeFileSync(
      file,
      editedFixture((text) => text.replace(/(\{"table":"Version".*\n\[")./, '$1x')),
    )
    await expect(restoreBackup(file, withSampleKey(storage))).rejects.toThrow(/Nothing was restored: .*foreign key/)
    expect(await databaseContents(storage)).toEqual(started)

    await restoreBackup(FIXTURE, withSampleKey(storage))
    const restored = await databaseContents(storage)
    expect([restored['"Project"'].length, restored.neighbour]).toEqual([4, ['(1)']])
    await expect(restoreBackup(FIXTURE, withSampleKey(storage))).rejects.toThrow(/There is data in .*Project/)

    const source = locationOf(storage)
    await expect(writeBackup(join(folder, 'no', 'folder'), source)).rejects.toThrow('its folder does not exist')
    const older = readFileSync(file)
    await expect(writeBackup(file, source, { force: true, signal: AbortSignal.abort() })).rejects.toThrow('No backup')
    expect([readdirSync(folder), readFileSync(file)]).toEqual([['baton.backup'], older])
    expect(await databaseContents(storage)).toEqual(restored)
  })
})

onPostgres('does without the secret key on postgres if told to, or if nothing is encrypted', async () => {
  const source = await startOnStorage(await temporaryStorage('postgres'), sampleScript)
  const { url } = source.model
  const provider = { name: 'team', preset: 'compatible', baseUrl: url, model: 'small' }
  await source.trpc.providers.save.mutate({ ...provider, apiKey: 'sk-1', create: true })
  await source.trpc.settings.setWebhook.mutate({ url, linkBase: source.url })
  await source.trpc.settings.setRetention.mutate({ days: 7 })
  await source.stop()
  await writeBackup(file, locationOf(source.storage))

  const stripped = await temporaryStorage('postgres')
  expect(await cli(stripped, ['restore', file, '--without-secrets'])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('left out (Provider: 1, Setting: 1)'),
  })
  await (await startOnStorage(stripped, sampleScript)).stop()
  await writeBackup(file, locationOf(stripped), { force: true })

  const target = await temporaryStorage('postgres')
  await restoreBackup(file, locationOf(target))
  expect(await readSampleData(await startOnStorage(target, sampleScript), [], [])).toMatchObject({
    providers: [{ ...provider, hasKey: false }],
    settings: { retentionDays: 7, webhook: null },
  })
})

onPostgres('creates nothing on postgres when there is nothing to back up', async () => {
  const storage = await temporaryStorage('postgres')
  await expect(writeBackup(file, locationOf(storage))).rejects.toThrow('no data in the Postgres database')
  expect([await databaseContents(storage), readdirSync(folder)]).toEqual([{}, []])
})
