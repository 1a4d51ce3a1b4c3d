import { expect, it, onTestFinished, vi } from 'vitest'
import { example } from '../../testing/api-client.ts'
import { engineering } from '../../testing/scripts.ts'
import { onEachDatabase, setUpTestServer } from '../../testing/test-server.ts'

onEachDatabase((kind) => {
  const baton = setUpTestServer(kind)
  const statusOf = async ({ id }) => (await baton.send('GET', `/api/v1/runs/${id}`)).status

  it('deletes old runs only once it is turned on, and spares those that wait', async () => {
    const project = await baton.createProject(example('engineering'))
    const shop = await baton.createProject({
      agents: { desk: {} },
      triggers: { chat: { kind: 'chat', agent: 'desk' } },
    })
    vi.useFakeTimers({ toFake: ['Date'], now: Date.now() - 40 * 24 * 3600 * 1000, shouldAdvanceTime: true })
    onTestFinished(() => vi.useRealTimers())
    const old = await baton.run(project, 'Old')
    await baton.send('POST', `/api/v1/projects/${shop}/publish`)
    const writeAs = (id) => baton.run(shop, 'Hi', { draft: false, context: { user: { id } } })
    await writeAs('away')
    await writeAs('back')
    baton.script = engineering()
    const waiting = await baton.run(project, 'Waiting')
    vi.useRealTimers()
    baton.script = () => 'OK'
    const recent = await baton.run(project, 'Recent')
    await writeAs('back')
    const found = async (id) =>
      (await baton.send('GET', `/api/v1/projects/${shop}/customers?search=${id}`)).body.customers
    expect(await found('away')).toHaveLength(1)

    // A start sweeps, and a stop waits for that.
    await baton.stop()
    await baton.start()
    expect(await baton.trpc.settings.get.query()).toMatchObject({ retentionDays: null })
    expect(await baton.trpc.settings.runsOlderThan.query({ days: 30 })).toBe(3)

    await baton.trpc.settings.setRetention.mutate({ days: 30 })
    await baton.stop()
    await baton.start()
    await expect.poll(() => statusOf(old), { timeout: 20_000 }).toBe(404)
    expect([await statusOf(waiting), await statusOf(recent)]).toEqual([200, 200])
    await expect.poll(() => found('away'), { timeout: 20_000 }).toEqual([])
    expect(await found('back')).toHaveLength(1)
  })
})
