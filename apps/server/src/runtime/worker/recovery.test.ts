import { describe, expect, it, vi } from 'vitest'
import { example } from '../../testing/api-client.ts'
import { createCluster } from '../../testing/cluster.ts'
import { gate, hang, SHIPPING, supportDesk } from '../../testing/scripts.ts'
import { setUpTestServer } from '../../testing/test-server.ts'
import { runSql } from '../../testing/test-storage.ts'
import { hasPostgresBinaries, startThrowawayPostgres } from '../../testing/throwaway-postgres.ts'

const solo = { agents: { solo: {} } }
const asked = ({ model }, count) => vi.waitUntil(() => model.requests.length >= count, 60_000)

describe.skipIf(!process.env.TEST_DATABASE_URL)('on postgres', () => {
  const baton = setUpTestServer('postgres')

  it('gives the run of a frozen worker to another, and refuses its writes when it wakes', { timeout: 120_000 }, async ({
    onTestFinished,
  }) => {
    const [stale, fresh] = [gate<string>(), gate<string>()]
    const cluster = await createCluster(() => (cluster.model.requests.length === 1 ? stale : fresh).opened)
    onTestFinished(cluster.close)
    const [api, frozen] = await Promise.all([cluster.server(), cluster.worker()])
    const run = await api.run(await api.createProject(solo), 'Hi', { wait: false })
    await asked(cluster, 1)
    frozen.signal('SIGSTOP')
    stale.open('From the frozen worker.')

    await cluster.worker()
    await asked(cluster, 2)
    frozen.signal('SIGCONT')
    // It drains: by the time that it has gone, it has read its answer and tried to store it.
    expect(await frozen.stop('SIGTERM')).toBe(0)
    fresh.open('From the new worker.')
    expect((await api.ended(run.id)).output).toBe('From the new worker.')
    expect(await cluster.sql(`SELECT seq FROM "RunEvent" WHERE "eventJson" LIKE '%frozen worker%'`)).toEqual([])
  })

  it('lets a run end on SIGTERM before the worker goes', async ({ onTestFinished }) => {
    const answer = gate<string>()
    const cluster = await createCluster(supportDesk({ [SHIPPING]: () => answer.opened }))
    onTestFinished(cluster.close)
    const [api, worker] = await Promise.all([cluster.server(), cluster.worker({ BATON_DRAIN_SECONDS: '50' })])
    const run = await api.run(await api.createProject(example('support-desk')), 'Boots?', { wait: false })
    await asked(cluster, 3)
    const exited = worker.stop('SIGTERM')
    await api.until(run.id, ({ type }) => type === 'tool.completed')
    answer.open('Tomorrow.')
    expect(await exited).toBe(0)
    expect([(await api.getRun(run.id)).status, cluster.model.requests.length]).toEqual(['completed', 4])
  })

  it('keeps the job of a run whose model is silent, and stops the call once its project is deleted', async () => {
    baton.script = hang
    const project = await baton.createProject(solo)
    const run = await baton.run(project, 'Hi', { wait: false })
    await asked(baton, 1)
    const onJob = (action) =>
      runSql(baton.storage.env.DATABASE_URL, `${action} FROM baton_jobs.job WHERE id = '${run.id}'`)
    const job = async () => (await onJob('SELECT heartbeat_on, retry_count'))[0]
    const first = await job()
    await vi.waitUntil(async () => (await job()).heartbeat_on > first.heartbeat_on, { timeout: 30_000, interval: 200 })
    expect((await job()).retry_count).toBe(0)
    await baton.send('DELETE', `/api/v1/projects/${project}`)
    await baton.model.requests[0].aborted
  })

  it('does not count an orderly stop as a crash', async () => {
    baton.script = hang
    const run = await baton.run(await baton.createProject(solo), 'Hi', { wait: false })
    for (let attempt = 1; attempt <= 6; attempt++) {
      await asked(baton, attempt)
      await baton.stop()
      if (attempt === 6) baton.script = () => 'OK'
      await baton.start()
    }
    expect((await baton.ended(run.id)).output).toBe('OK')
  })

  it('fails a run that crashes its worker again and again, and lets its conversation go on', async () => {
    baton.script = hang
    const project = await baton.createProject(solo)
    const run = await baton.run(project, 'Hi', { wait: false })
    await asked(baton, 1)
    await baton.stop()
    // What five claims leave behind, when each of them ends in a crash.
    await runSql(baton.storage.env.DATABASE_URL, `UPDATE "Run" SET attempts = 6 WHERE id = '${run.id}'`)
    baton.script = () => 'OK'
    await baton.start()
    expect((await baton.ended(run.id)).error).toEqual({
      code: 'worker-crashed',
      message: expect.stringMatching(/5 times in a row.*crashed/),
    })
    expect((await baton.run(project, 'Again', { conversationId: run.conversationId })).output).toBe('OK')
  })
})

it.skipIf(!hasPostgresBinaries())(
  'outlasts a crash of the database, on postgres',
  { timeout: 120_000 },
  async ({ onTestFinished }) => {
    const postgres = await startThrowawayPostgres()
    const answer = gate<string>()
    const cluster = await createCluster(supportDesk({ [SHIPPING]: () => answer.opened }), postgres.url)
    onTestFinished(() => cluster.close().finally(postgres.stop))
    const [api] = await Promise.all([cluster.server(), cluster.worker()])
    const project = await api.createProject(example('support-desk'))
    const run = await api.run(project, 'Boots?', { wait: false })
    await api.until(run.id, ({ type }) => type === 'tool.completed')
    await asked(cluster, 3)
    const stream = api.events(run.id)
    const seqs = [(await stream.next()).value.seq]

    await postgres.crash(async () => {
      answer.open('Tomorrow.')
      expect((await api.send('GET', '/healthz')).status).toBe(503)
    })
    for await (const { seq } of stream) if (seq) seqs.push(seq)
    expect(seqs).toEqual(seqs.map((_, index) => index + 1))
    expect((await api.getRun(run.id)).output).toContain('Tomorrow.')
    expect((await api.run(project, 'Again')).status).toBe('completed')
  },
)
