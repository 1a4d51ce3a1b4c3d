import { randomUUID } from 'node:crypto'
import { expect, it, vi } from 'vitest'
import { example } from '../../testing/api-client.ts'
import { databaseContents, execIn } from '../../testing/database-contents.ts'
import { byRole, calling, engineering, hang, SHIPPING, supportDesk } from '../../testing/scripts.ts'
import { onEachDatabase, setUpTestServer } from '../../testing/test-server.ts'

const DAY_MS = 86_400_000

onEachDatabase((kind) => {
  const baton = setUpTestServer(kind)

  async function open(document) {
    const name = await baton.createProject(document)
    const { id: projectId } = await baton.trpc.projects.get.query({ name })
    const figures = (filter = {}) => baton.trpc.insights.figures.query({ projectId, starts: [0], ...filter })
    const traffic = () => baton.trpc.insights.traffic.query({ projectId })
    return {
      name,
      projectId,
      figures,
      edges: async () => (await traffic()).edges.map((e) => `${e.callerId} ${e.link} ${e.agentId} ${e.count}`).sort(),
      tallied: (runs: number) => vi.waitUntil(async () => (await traffic()).runs === runs, 30_000),
      list: async (filter) => (await baton.trpc.runs.list.query({ projectId, ...filter })).runs.map(({ id }) => id),
    }
  }

  it("counts a week's live runs by day, apart from the draft's and the tests', and what waits", async () => {
    const { name, projectId, list } = await open(example('engineering'))
    const activity = async () => (await baton.trpc.insights.activity.query())[projectId]
    expect(await activity()).toBeUndefined()
    await baton.send('POST', `/api/v1/projects/${name}/publish`)
    const chat = (sessionId: string) => baton.send('POST', `/p/${name}/cto/chat`, { sessionId, message: 'Hello' })
    await chat('fine')
    baton.script = () => ({ status: 401, body: { error: { message: 'Bad key' } } })
    await chat('failing')
    await baton.trpc.tests.start.mutate({ projectId, names: ['answersStrategyItself'], repeat: 1 })
    await vi.waitUntil(async () => (await list({ status: 'failed' })).length === 2, 30_000)
    baton.script = engineering()
    const waiting = { count: 1, oldestId: (await baton.run(name, 'Slow report')).approvals[0].id }
    expect(await activity()).toEqual({ liveRuns: [0, 0, 0, 0, 0, 0, 2], failed: 1, draftRuns: 2, waiting })

    await baton.stop()
    await execIn(
      baton.storage,
      `UPDATE "Run" SET "createdAt" = now() - interval '1 hour' * CASE status WHEN 'completed' THEN 60 ELSE 170 END
       WHERE "projectId" = '${projectId}'`,
    )
    await baton.start()
    expect(await activity()).toEqual({ liveRuns: [0, 0, 0, 0, 1, 0, 0], failed: 0, draftRuns: 0, waiting })
  })

  it('filters by status, agent at any depth, trigger, version and time, also while a run waits', async () => {
    const { name, projectId, list, figures, tallied } = await open(example('engineering'))
    await baton.send('POST', `/api/v1/projects/${name}/publish`)
    const direct = (await baton.run(name, 'Hello')).id
    await baton.send('POST', `/p/${name}/cto/chat`, { sessionId: 's', message: 'Hello' })
    const [live] = await list({})
    baton.script = engineering()
    const [approved, waiting] = [await baton.run(name, 'Slow report'), await baton.run(name, 'SLOW query')]
    await baton.decide(approved.approvals[0].id)
    await tallied(3)

    const cases = [
      [{ status: 'waiting' }, [waiting.id]],
      [{ agentId: 'pythonExpert' }, [waiting.id, approved.id]],
      [{ agentId: 'sqlExpert' }, [approved.id]],
      [{ channel: '/cto' }, [live]],
      [{ channel: '', status: 'completed' }, [approved.id, direct]],
      [{ channel: 'test' }, []],
      [{ version: 1 }, [live]],
      [{ version: 'live' }, [live]],
      [{ version: 'draft', search: 'hello' }, [direct]],
      [{ search: 'slow' }, [waiting.id, approved.id]],
      [{ withinMs: DAY_MS }, [waiting.id, approved.id, live, direct]],
      [{ from: Date.now() + DAY_MS }, []],
      [{ to: Date.now() - DAY_MS }, []],
    ]
    for (const [filter, ids] of cases) expect(await list(filter), JSON.stringify(filter)).toEqual(ids)
    expect(await list({ search: 'hello', cursor: '1' })).toEqual([])
    expect(await list({ search: 'hello', cursor: '999999' })).toEqual([live, direct])
    expect((await figures({ agentId: 'pythonExpert', search: 'slow' })).total).toMatchObject({ count: 2, completed: 1 })
    expect(await baton.trpc.insights.facets.query({ projectId })).toMatchObject({
      channels: ['', '/cto'],
      versions: [1],
    })
  })

  it('finds a run that waits by the end of a long message', async () => {
    const { name, list } = await open(example('engineering'))
    baton.script = engineering()
    const { id, status } = await baton.run(name, `The report is slow. ${'We have waited. '.repeat(30)}Order 20817.`)
    expect([status, await list({ search: 'slow 20817' }), await list({ search: '20818' })]).toEqual([
      'waiting',
      [id],
      [],
    ])
  })

  it('searches messages and answers as plain text, in any language', async () => {
    const responseType = { type: 'object', properties: { note: { type: 'string' } } }
    const { name, list, tallied } = await open({ agents: { plain: {}, typed: { responseType } } })
    const late = `${'Long. '.repeat(100)}needle`
    const messages = [
      '100% off_',
      `it's "fine" C:\\tmp`,
      'Größe CAFÉ',
      'ΟΔΟΣ Возврат',
      '注文を返品したい',
      'a\0b \uD800',
      late,
    ]
    const ids = []
    for (const message of messages) ids.push((await baton.run(name, message)).id)
    baton.script = () => JSON.stringify({ note: 'Say "yes"' })
    ids.push((await baton.run(name, 'Typed', { agent: 'typed' })).id)
    await tallied(ids.length)

    const searches = [
      ['%', '_', '0% ', '１００'],
      [`'s "fine"`, '\\'],
      ['GRÖSSE', 'cafe\u0301 größe', 'cafe'],
      ['οδοσ', 'возврат'],
      ['返品'],
      ['a\0b b a \uD800'],
      ['needle ok'],
      ['"yes"'],
    ]
    for (const [index, texts] of searches.entries()) {
      for (const search of texts) expect(await list({ search }), search).toEqual([ids[index]])
    }
    expect(await list({ search: "' OR 1=1 --" })).toEqual([])
    await expect(list({ search: 'x'.repeat(201) })).rejects.toThrow('at most 200 characters')
  })

  it('counts by agent through a rename, leaves out what a fork reused, and prices by model', async () => {
    const document = structuredClone(example('support-desk'))
    document.agents.returnsPolicyAgent.model = { name: 'dear' }
    const { name, projectId, figures, edges, tallied } = await open(document)
    baton.script = supportDesk()
    const first = await baton.run(name, 'Both')

    const { shippingInfoAgent, ...others } = document.agents
    document.agents = { ...others, parcels: { ...shippingInfoAgent, id: 'shippingInfoAgent' } }
    document.agents.supportOrchestrator.tools.shippingInfoAgentTool.agent = 'parcels'
    await baton.send('PUT', `/api/v1/projects/${name}`, { ...document, name })
    baton.script = supportDesk({ [SHIPPING]: () => ({ status: 400 }) })
    const { body: fork } = await baton.send('POST', `/api/v1/runs/${first.id}/fork`, { spanId: 'a.t1-1.a' })
    await tallied(2)
    expect((await baton.trpc.runs.list.query({ projectId, hasFailedCalls: true })).runs).toMatchObject([
      { id: fork.id, status: 'completed', failedCalls: 1, isFork: true },
    ])
    await baton.trpc.settings.setPrices.mutate({ currency: 'EUR', models: [{ model: 'dear', input: 2, output: 8 }] })

    const { total, periods, agents, usage, currency } = await figures({ starts: [0, 1, Date.now() + DAY_MS] })
    expect(total).toMatchObject({ count: 2, completed: 2, latencyMs: [expect.any(Number), expect.any(Number)] })
    expect(periods).toMatchObject([{ period: 1, count: 2 }])
    expect(Object.fromEntries(agents.map(({ agentId, count, failed }) => [agentId, [count, failed]]))).toEqual({
      supportOrchestrator: [2, 0],
      returnsPolicyAgent: [1, 0],
      shippingInfoAgent: [2, 1],
    })
    expect(usage.reduce((sum, row) => sum + row.inputTokens, 0)).toBe(first.usage.inputTokens + fork.usage.inputTokens)
    const dear = (await baton.trace(first.id)).find((span) => span.name === 'dear').usage
    expect(currency).toBe('EUR')
    expect(usage.filter(({ cost }) => cost !== null)).toMatchObject([
      { agentId: 'returnsPolicyAgent', cost: (2 * dear.inputTokens + 8 * dear.outputTokens) / 1e6 },
    ])
    expect(await edges()).toEqual([
      'supportOrchestrator returnsPolicyAgentTool returnsPolicyAgent 1',
      'supportOrchestrator shippingInfoAgentTool shippingInfoAgent 2',
    ])
  })

  it('counts hand-offs and stages as edges', async () => {
    const to = (agent: string) => ({ tools: { pass: { kind: 'handoff', agent } } })
    const line = { kind: 'sequence', stages: [{ agent: 'c' }, { agent: 'c' }] }
    const { name, edges, tallied } = await open({ agents: { a: to('b'), b: to('line'), line, c: {} } })
    baton.script = byRole({ a: () => calling(['pass']), b: () => calling(['pass']), c: 'Done' })
    await baton.run(name, 'Go')
    await tallied(1)
    expect(await edges()).toEqual(['a pass b 1', 'b pass line 1', 'line 1 c 1', 'line 2 c 1'])
  })

  it('tallies a cancelled run and those that a dead process left, and deletes tallies with their runs', async () => {
    const agentId = `a${randomUUID().slice(0, 8)}`
    const { name, figures, tallied } = await open({ agents: { [agentId]: {} } })
    const [kept, old, deleted] = [await baton.run(name, '1'), await baton.run(name, '2'), await baton.run(name, '3')]
    baton.script = hang
    const stopped = await baton.run(name, '4', { wait: false })
    await baton.until(stopped.id, ({ type }) => type === 'model.started')
    await baton.trpc.runs.cancel.mutate({ runId: stopped.id })
    await tallied(4)
    expect(await figures({ status: 'cancelled' })).toMatchObject({ agents: [{ count: 1, failed: 0, latencyMs: null }] })
    await baton.trpc.conversations.delete.mutate({ runId: deleted.id })
    await baton.trpc.settings.setRetention.mutate({ days: 30 })

    await baton.stop()
    await execIn(
      baton.storage,
      `DELETE FROM "RunTally" WHERE "runId" = '${kept.id}'; DELETE FROM "AgentTally" WHERE "runId" = '${kept.id}';
       UPDATE "Run" SET tallied = false WHERE id = '${kept.id}';
       UPDATE "Run" SET "endedAt" = now() - interval '31 days' WHERE id = '${old.id}'`,
    )
    await baton.start()
    await vi.waitFor(async () => {
      expect(await figures()).toMatchObject({ total: { count: 2 }, agents: [{ agentId, count: 2, completed: 1 }] })
    }, 30_000)
    await baton.stop()
    const contents = await databaseContents(baton.storage)
    expect(String([contents['"RunTally"'], contents['"AgentTally"']])).toContain(kept.id)
    expect(String([contents['"RunTally"'], contents['"AgentTally"']])).not.toMatch(
      new RegExp(`${old.id}|${deleted.id}`),
    )
  })
})
