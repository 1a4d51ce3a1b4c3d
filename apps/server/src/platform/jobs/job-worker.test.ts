import { once } from 'node:events'
import { PgBoss } from 'pg-boss'
import { pino } from 'pino'
import { expect, it, onTestFinished, vi } from 'vitest'
import { temporaryServerStorage } from '../../testing/temporary-storage.ts'
import { onEachDatabase } from '../../testing/test-server.ts'
import { openDatabase } from '../database/open-database.ts'
import { JOB_LOST, JobWorker } from './job-worker.ts'
import { Jobs } from './jobs.ts'
import { Locks } from './locks.ts'

const log = pino({ level: 'silent' })
const jobsOf = (projectId, count) => Array.from({ length: count }, () => ({ data: { runId: projectId }, projectId }))

onEachDatabase((kind) => {
  async function open(slots = 50) {
    const { env, dataDir } = await temporaryServerStorage(kind)
    const database = await openDatabase(env.DATABASE_URL, dataDir, log)
    const jobs = await Jobs.open(database, log)
    const begun = []
    const handle = (job, signal) => {
      begun.push({ job, signal })
      return once(signal, 'abort')
    }
    const [worker, locks] = [new JobWorker(jobs, 'runs', { slots, handle }), new Locks(jobs)]
    onTestFinished(async () => {
      await Promise.all([worker.stop(), locks.worker.stop()])
      await jobs.close().then(database.close)
    })
    return { database, jobs, worker, locks, begun }
  }

  it("leaves a tenth of its slots free of one project's backlog", async () => {
    const { jobs, worker, begun } = await open()
    await jobs.send('runs', jobsOf('flood', 200))
    worker.start()
    await vi.waitUntil(() => begun.length >= 45, 30_000)
    await jobs.send('runs', jobsOf('other', 1))
    await vi.waitUntil(() => begun.length > 45, 30_000)
    expect(begun.slice(44).map(({ job }) => job.groupId)).toEqual(['flood', 'other'])
  })

  it('stops its work on a job that it gets a second time, and begins none that is rolled back', async () => {
    const { database, jobs, worker, begun } = await open()
    worker.start()
    const refused = database.transaction(async (tx) => {
      await worker.sendAndTake(tx, jobsOf('never', 1)[0])
      throw new Error('Refused')
    })
    await expect(refused).rejects.toThrow('Refused')
    await jobs.send('runs', jobsOf('twice', 1))
    await vi.waitUntil(() => begun.length === 1, 30_000)
    await jobs.boss.fail('runs', begun[0].job)
    await vi.waitUntil(() => begun.length === 2, 30_000)
    expect(begun.map(({ job, signal }) => [job.groupId, signal.reason])).toEqual([
      ['twice', JOB_LOST],
      ['twice', undefined],
    ])
  })

  it('fetches only once a job is due, though nobody wakes it', async () => {
    const { jobs, worker, begun } = await open()
    const fetch = vi.spyOn(jobs.boss, 'fetch')
    worker.start()
    await jobs.send('runs', [{ data: { runId: 'later' }, startAfter: 3 }])
    await vi.waitUntil(() => begun.length === 1, 30_000)
    // One at the start, one for the job, and one to see that there are no more.
    expect(fetch.mock.calls.length).toBeLessThanOrEqual(3)
  })

  it('gives a lock to one holder at a time', async () => {
    const { locks } = await open()
    locks.worker.start()
    const held = (await Promise.all([locks.tryLock('a'), locks.tryLock('a')])).filter(Boolean)
    expect([held.length, await locks.isHeld(held[0].id), Boolean(await locks.tryLock('b'))]).toEqual([1, true, true])
    held[0].release()
    expect(await locks.withLock('a', () => locks.isHeld(held[0].id))).toBe(false)
  })
})

it.skipIf(!process.env.TEST_DATABASE_URL)('needs no second connection inside a transaction, on postgres', async () => {
  const { env, dataDir } = await temporaryServerStorage('postgres')
  const database = await openDatabase(env.DATABASE_URL, dataDir, log)
  // Another process creates the queues just after this one has started pg-boss.
  const start = vi.spyOn(PgBoss.prototype, 'start').mockImplementationOnce(async function () {
    start.mockRestore()
    await this.start()
    await (await Jobs.open(database, log)).close()
  })
  const script = vi.fn(database.script)
  const jobs = await Jobs.open({ ...database, script }, log)
  await jobs.close()
  onTestFinished(database.close)
  script.mockClear()
  await database.transaction((tx) => jobs.send('runs', jobsOf('a', 1), tx))
  expect(script).not.toHaveBeenCalled()
})
