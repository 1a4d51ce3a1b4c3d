import { expect, it, onTestFinished, vi } from 'vitest'
import { example } from '../../testing/api-client.ts'
import { engineering } from '../../testing/scripts.ts'
import { onEachDatabase, setUpTestServer } from '../../testing/test-server.ts'

onEachDatabase((kind) => {
  const baton = setUpTestServer(kind)
  const statusOf = async ({ id }) => (await baton.send('GET', `/api/v1/runs/${id}`)).status

  it('deletes old runs only once it is turned on, and spares those that wait', async () => {
    const project = await baton.createProject(example('engineering'))
    vi.useFakeTimers({ toFake: ['Date'], now: Date.now() - 40 * 24 * 3600 * 1000, shouldAdvanceTime: true })
    onTestFinished(() => vi.useRealTimers())
    const old = await baton.run(project, 'Old')
    baton.script = engineering()
    const waiting = await baton.run(project, 'Waiting')
    vi.useRealTimers()
    baton.script = () => 'OK'
    const recent = await baton.run(project, 'Recent')

    // A start sweeps, and a stop waits for that.
    await baton.stop()
    await baton.start()
    expect(await baton.trpc.settings.get.query()).toMatchObject({ retentionDays: null })
    expect(await baton.trpc.settings.runsOlderThan.query({ days: 30 })).toBe(1)

    await baton.trpc.settings.setRetention.mutate({ days: 30 })
    await baton.stop()
    await baton.start()
    await expect.poll(() => statusOf(old), { timeout: 20_000 }).toBe(404)
    expect([await statusOf(waiting), await statusOf(recent)]).toEqual([200, 200])
  })
})
