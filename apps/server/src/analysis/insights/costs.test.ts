import { expect, it, vi } from 'vitest'
import { migrationScript } from '../../platform/database/migrate.ts'
import { execIn } from '../../testing/database-contents.ts'
import { onEachDatabase, setUpTestServer } from '../../testing/test-server.ts'
import { replyWithUsage } from './testing/reply-with-usage.ts'

// The list prices here are those of dates that have passed, which an update of the package has no reason to change.
onEachDatabase((kind) => {
  const baton = setUpTestServer(kind)

  /** A project that has run once for each of `calls`, under the default prices. */
  async function ranWith(model, calls) {
    await baton.trpc.settings.setPrices.mutate({ currency: 'USD', models: [] })
    const name = await baton.createProject({ agents: { a: { model } } })
    const { id: projectId } = await baton.trpc.projects.get.query({ name })
    const ids = []
    for (const counts of calls) {
      baton.script = () => replyWithUsage(counts)
      ids.push((await baton.run(name, 'Hi')).id)
    }
    await vi.waitUntil(async () => (await baton.trpc.insights.traffic.query({ projectId })).runs === ids.length, 30_000)
    return { ids, usage: async () => (await baton.trpc.insights.figures.query({ projectId, starts: [0] })).usage }
  }

  async function whileStopped(script: string) {
    await baton.stop()
    await execIn(baton.storage, script)
    await baton.start()
  }

  const backdate = (ids: string[], times: string[]) =>
    whileStopped(
      ids.map((id, i) => `UPDATE "AgentTally" SET "usedAt" = '${times[i]}' WHERE "runId" = '${id}'`).join(';'),
    )

  const dollars = (amount: number) => expect.closeTo(amount, 9)

  it("prices cached input at the list price with no set-up, in another currency, and at the user's price", async () => {
    const model = 'gpt-4o-2024-08-06'
    const { ids, usage } = await ranWith({ name: model }, [
      { input: 10_000, cached: 8_000, output: 500, reasoning: 200 },
    ])
    expect(await (await fetch(`${baton.url}/metrics`)).text()).toContain('recent_token_parts{part="cache_read"} 8000')
    await backdate(ids, ['2025-01-01Z'])
    // 2,000 × $2.50 + 8,000 × $1.25 + 500 × $10, per million
    expect(await usage()).toMatchObject([
      { model, inputTokens: 10_000, cachedTokens: 8_000, reasoningTokens: 200, price: 'list', cost: dollars(0.02) },
    ])
    expect(await baton.trpc.insights.models.query()).toMatchObject([
      { model, listPrices: [{ vendor: 'OpenAI' }] },
      { model: 'scripted', listPrices: [] },
    ])

    const cases = [
      [{ models: [] }, 'unconverted', null],
      [{ models: [], exchangeRate: 0.5 }, 'list', dollars(0.01)],
      [{ models: [], exchangeRate: 0.5, currency: 'USD' }, 'list', dollars(0.02)],
      [{ models: [{ model, input: 1, output: 2 }], exchangeRate: 0.5 }, 'own', dollars(0.011)],
      [{ models: [{ model, input: 1, output: 2, cachedInput: 0 }] }, 'own', dollars(0.003)],
    ]
    for (const [prices, price, cost] of cases) {
      await baton.trpc.settings.setPrices.mutate({ currency: 'EUR', ...prices })
      expect((await baton.trpc.settings.get.query()).prices).toEqual({ currency: 'EUR', ...prices })
      expect(await usage(), JSON.stringify(prices)).toMatchObject([{ price, cost }])
    }
    await expect(
      baton.trpc.settings.setPrices.mutate({ currency: 'EUR', exchangeRate: 0, models: [] }),
    ).rejects.toThrow('above 0')
  })

  it('prices each call by the size of its own prompt and by its date', async () => {
    const sizes = [150_000, 200_000, 200_001, 300_000]
    const { ids, usage } = await ranWith(
      { name: 'claude-sonnet-4-6' },
      sizes.map((input) => ({ input, output: 1_000 })),
    )
    // Until 13 March 2026, a prompt above 200,000 tokens cost $6 and $22.50 in place of $3 and $15.
    await backdate(ids, ['2026-03-12 23:30Z', '2026-03-12 23:30Z', '2026-03-12 23:30Z', '2026-03-13 00:00Z'])
    const cost = (650_000 * 3 + 3_000 * 15 + 200_001 * 6 + 1_000 * 22.5) / 1e6
    expect(await usage()).toMatchObject([{ inputTokens: 850_001, cost: dollars(cost) }])
  })

  it('prices each call by its time of day', async () => {
    const call = { input: 10_000, output: 0 }
    const { ids, usage } = await ranWith({ name: 'deepseek-chat' }, [call, call])
    // $0.27 until 16:30 UTC, and half of that afterwards.
    await backdate(ids, ['2025-06-01 16:00Z', '2025-06-01 16:30Z'])
    expect(await usage()).toMatchObject([{ cost: dollars(0.0027 + 0.00135) }])
  })

  it('prices tallies from before the providers were stored, but not those of a model on Ollama', async () => {
    const provider = { name: 'laptop', preset: 'ollama', baseUrl: baton.model.url, model: 'scripted', create: true }
    await baton.trpc.providers.save.mutate(provider)
    const call = { input: 1_000, output: 100 }
    const hosted = await ranWith({ name: 'o3' }, [call])
    const local = await ranWith({ provider: 'laptop', name: 'o3' }, [call])
    const script = migrationScript('0016_token_details')
    const drops = [...script.matchAll(/ADD COLUMN ("\w+")/g)].map(([, column]) => `DROP COLUMN ${column}`)
    await whileStopped(`ALTER TABLE "AgentTally" ${drops.join()}; ${script};
      UPDATE "Run" SET "createdAt" = '2025-05-01Z' WHERE id = '${hosted.ids[0]}'`)

    // $10 and $40 at the time.
    expect(await hosted.usage()).toMatchObject([{ price: 'list', cost: dollars(0.014) }])
    expect(await local.usage()).toMatchObject([{ inputTokens: 1_000, price: 'none', cost: null }])
  })
})
