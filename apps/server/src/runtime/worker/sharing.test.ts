import { expect, it, onTestFinished, vi } from 'vitest'
import type { BatonProcess } from '../../testing/baton-process.ts'
import { createCluster } from '../../testing/cluster.ts'
import { gate, hang } from '../../testing/scripts.ts'
import { temporaryServerStorage } from '../../testing/temporary-storage.ts'
import { onEachDatabase, startOnStorage } from '../../testing/test-server.ts'

const solo = { agents: { solo: {} } }
const messagesOf = ({ model }) => model.requests.map(({ lastMessage }) => lastMessage.content)

onEachDatabase((kind) => {
  const post = async (baton, project, message, rest = {}) =>
    (await baton.send('POST', `/api/v1/projects/${project}/runs`, { message, draft: true, wait: false, ...rest }))
      .status

  it('refuses only the conversation whose queue is full', async () => {
    const script = (request) => (request.lastMessage.content === 'Flood' ? hang(request) : 'OK')
    const baton = await startOnStorage(await temporaryServerStorage(kind), script, { BATON_MAX_QUEUED_RUNS: '3' })
    const [flooder, other] = [await baton.createProject(solo), await baton.createProject(solo)]
    const statuses = []
    for (let n = 0; n < 5; n++) statuses.push(await post(baton, flooder, 'Flood', { conversationId: 'c' }))
    expect(statuses).toEqual([200, 200, 200, 200, 429])
    for (const project of [flooder, other]) expect((await baton.run(project, 'Hi')).output).toBe('OK')
  })

  it('keeps a slot for another project, and gives it the next that comes free', async () => {
    const first = gate()
    const script = (request) => (baton.model.requests.length === 1 ? first.opened.then(() => 'OK') : hang(request))
    const baton = await startOnStorage(await temporaryServerStorage(kind), script, {
      BATON_WORKER_SLOTS: '10',
      BATON_MAX_QUEUED_RUNS: '5',
    })
    const [flooder, other] = [await baton.createProject(solo), await baton.createProject(solo)]
    const statuses = []
    for (let n = 0; n < 15; n++) statuses.push(await post(baton, flooder, 'Flood'))
    expect(statuses).toEqual([...Array(14).fill(200), 429])

    for (const message of ['One', 'Two']) expect(await post(baton, other, message)).toBe(200)
    await vi.waitUntil(() => baton.model.requests.length === 10, 30_000)
    expect(messagesOf(baton).filter((message) => message !== 'Flood')).toEqual(['One'])
    first.open()
    await vi.waitUntil(() => baton.model.requests.length === 11, 30_000)
    expect(messagesOf(baton).at(-1)).toBe('Two')
  })
})

it.skipIf(!process.env.TEST_DATABASE_URL)(
  'fails only the run that crashes its worker, on postgres',
  { timeout: 300_000 },
  async () => {
    let crashes = 0
    let worker: Promise<BatonProcess>
    const cluster = await createCluster(async (request) => {
      // The neighbours are in a model call at each of the first three crashes.
      if (request.lastMessage.content !== 'Crash') return crashes < 3 ? hang(request) : 'OK'
      const dying = await worker
      await vi.waitUntil(() => crashes >= 3 || cluster.model.requests.length >= 4 * (crashes + 1), 60_000)
      crashes++
      worker = dying.stop('SIGKILL').then(async () => {
        // Spares the test the wait for the heartbeat to run out.
        await cluster.sql(`UPDATE baton_jobs.job SET heartbeat_on = now() - interval '1 minute' WHERE state = 'active'`)
        return cluster.worker()
      })
      return hang(request)
    })
    onTestFinished(cluster.close)
    const api = await cluster.server()
    const project = await api.createProject(solo)
    const runs = []
    for (const message of ['One', 'Crash', 'Two', 'Three']) runs.push(await api.run(project, message, { wait: false }))
    worker = cluster.worker()
    const ended = await Promise.all(runs.map(({ id }) => api.ended(id)))
    expect(ended.map(({ output, error }) => output ?? error.code)).toEqual(['OK', 'worker-crashed', 'OK', 'OK'])
    expect(crashes).toBe(5)
  },
)
