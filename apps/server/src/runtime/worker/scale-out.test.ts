import pg from 'pg'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { example } from '../../testing/api-client.ts'
import { createCluster } from '../../testing/cluster.ts'
import { engineering, gate, hang } from '../../testing/scripts.ts'

const solo = { agents: { solo: { memory: {} } } }

async function clusterWith(script) {
  const cluster = await createCluster(script)
  onTestFinished(cluster.close)
  return cluster
}

async function inLanes(count, job) {
  const results = []
  let next = 0
  const lane = async () => {
    while (next < count) results.push(await job(next++))
  }
  await Promise.all(Array.from({ length: 8 }, lane))
  return results
}

describe.skipIf(!process.env.TEST_DATABASE_URL)('on postgres', () => {
  it('streams, cancels, decides and keeps order through any server', async () => {
    let script = hang
    const cluster = await clusterWith((request) => script(request))
    const [one, other] = await Promise.all([cluster.server(), cluster.server(), cluster.worker(), cluster.worker()])
    const project = await one.createProject(solo)

    const heard = gate()
    script = () => ({
      text: (async function* () {
        yield 'Hello, '
        await heard.opened
        yield 'world'
      })(),
    })
    const streamed = await one.run(project, 'Hi', { wait: false })
    const deltas = []
    for await (const news of other.events(streamed.id)) {
      if (news.type === 'model.delta') heard.open(deltas.push(news.text))
    }
    expect(deltas[0]).toBe('Hello, ')
    expect((await other.getRun(streamed.id)).output).toBe('Hello, world')

    script = hang
    const cancelled = await one.run(project, 'Hi', { wait: false })
    await vi.waitUntil(() => cluster.model.requests.length === 2, 20_000)
    await other.send('POST', `/api/v1/runs/${cancelled.id}/cancel`)
    await cluster.model.requests[1].aborted

    script = engineering()
    const waiting = await one.run(await one.createProject(example('engineering')), 'Slow.')
    expect((await other.decide(waiting.approvals[0].id)).status).toBe('completed')

    script = ({ body }) => body.messages.flatMap(({ role, content }) => (role === 'user' ? content : [])).join('')
    const runs = []
    for (let n = 0; n < 10; n++) {
      runs.push(await (n % 2 ? one : other).run(project, String(n), { conversationId: 'c', wait: false }))
    }
    expect((await one.ended(runs[9].id)).output).toBe('0123456789')
  })

  it('passes the turn to a run that was queued while the one before it was ending', async () => {
    const answer = gate<string>()
    const cluster = await clusterWith(() => answer.opened)
    const [api] = await Promise.all([cluster.server(), cluster.worker()])
    const project = await api.createProject(solo)
    const start = () => api.run(project, 'Hi', { conversationId: 'c', wait: false })
    await start()
    await vi.waitUntil(() => cluster.model.requests.length === 1, 20_000)

    // The second run's start and the first one's end both wait for the conversation, and get it in that order.
    const waiters = () =>
      cluster.sql(`SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'`)
    const holder = new pg.Client(cluster.databaseUrl)
    await holder.connect()
    await holder.query('BEGIN; SELECT FROM "Conversation" FOR UPDATE')
    const second = start()
    await expect.poll(waiters, { timeout: 20_000 }).toHaveLength(1)
    answer.open('OK')
    await expect.poll(waiters, { timeout: 20_000 }).toHaveLength(2)
    await holder.end()
    expect((await api.ended((await second).id)).output).toBe('OK')
  })

  it('gives a worker a changed provider for the next run', async () => {
    const cluster = await clusterWith(({ body }) => body.model)
    const [api] = await Promise.all([cluster.server(), cluster.worker()])
    const project = await api.createProject({ agents: { solo: { model: { provider: 'team' } } } })
    for (const model of ['one', 'two', 'three']) {
      const provider = { name: 'team', preset: 'compatible', baseUrl: cluster.model.url, model } as const
      await api.trpc.providers.save.mutate({ ...provider, create: model === 'one' })
      expect((await api.run(project, 'Hi')).output).toBe(model)
    }
  })

  it('answers 429 past the queue depth, and takes runs again once a worker has come', async () => {
    const cluster = await clusterWith(() => 'OK')
    const api = await cluster.server({ BATON_MAX_QUEUED_RUNS: '2' })
    const project = await api.createProject(solo)
    const queued = await inLanes(2, () => api.run(project, 'Hi', { wait: false }))
    const refused = await api.send('POST', `/api/v1/projects/${project}/runs`, { message: 'Hi', draft: true })
    expect([refused.status, refused.headers.get('retry-after'), refused.body.error.code]).toEqual([
      429,
      '5',
      'queue-full',
    ])

    await cluster.worker()
    await Promise.all(queued.map(({ id }) => api.ended(id)))
    expect((await api.run(project, 'Hi')).status).toBe('completed')
  })

  it('holds 500 runs on a slow model in one worker', { timeout: 180_000 }, async () => {
    const all = gate()
    const cluster = await clusterWith(async () => {
      if (cluster.model.requests.length === 500) all.open()
      return all.opened.then(() => 'At last.')
    })
    const [api] = await Promise.all([cluster.server(), cluster.worker()])
    const project = await api.createProject(solo)
    await inLanes(500, () => api.run(project, 'Hi', { wait: false }))
    await expect
      .poll(() => cluster.sql('SELECT status, count(*)::int FROM "Run" GROUP BY 1'), {
        timeout: 150_000,
        interval: 500,
      })
      .toEqual([{ status: 'completed', count: 500 }])
  })

  // A slot is held only with a job. bench/recovery.ts has more runs wait than a worker has slots.
  it('keeps no job for a waiting run', async () => {
    const cluster = await clusterWith(({ toolNames }) =>
      toolNames.length > 0 ? { toolCalls: [{ name: 'ask', arguments: { task: 'x' } }] } : 'OK',
    )
    const [api] = await Promise.all([cluster.server(), cluster.worker()])
    const tools = { ask: { kind: 'agent', agent: 'leaf', approval: true } }
    const project = await api.createProject({ agents: { top: { tools }, leaf: {} } })
    await inLanes(40, () => api.run(project, 'Hi', { wait: false }))
    await expect.poll(() => api.trpc.approvals.count.query(), { timeout: 60_000, interval: 500 }).toBe(40)
    await expect
      .poll(() => cluster.sql(`SELECT id FROM baton_jobs.job WHERE name = 'runs'`), { timeout: 20_000 })
      .toEqual([])
    expect((await api.run(project, 'Hi', { agent: 'leaf' })).output).toBe('OK')
  })
})
