import { json } from 'node:stream/consumers'
import { listen } from '@baton/adapters/testing'
import { expect, it, onTestFinished, vi } from 'vitest'
import { gate, hang } from '../../testing/scripts.ts'
import { onEachDatabase, setUpTestServer } from '../../testing/test-server.ts'
import { refundScript, refundShop, verdict } from './testing/refund-shop.ts'

const refunds = {
  approvals: { refund: 'approve' },
  results: { refund: 'Fixed \0' },
  turns: [{ message: 'Refund 500', expect: { contains: ['Fixed'] } }],
}
const greets = { turns: [{ message: 'Hi', expect: { contains: ['Receipt'] } }] }

onEachDatabase((kind) => {
  const baton = setUpTestServer(kind)

  async function create(tests) {
    baton.script = refundScript()
    const name = await baton.createProject(refundShop(tests))
    const { id: projectId } = await baton.trpc.projects.get.query({ name })
    const suite = (suiteId) => baton.trpc.tests.suite.query({ projectId, suiteId })
    const start = (options) => baton.trpc.tests.start.mutate({ projectId, ...options })
    const ended = (id) => vi.waitUntil(() => suite(id).then((found) => found.status !== 'running' && found), 30_000)
    return {
      name,
      projectId,
      suite,
      start,
      ended,
      run: async (options) => ended(await start(options)),
      save: (document) => baton.send('PUT', `/api/v1/projects/${name}`, { ...document, name }),
      standing: () => baton.trpc.tests.standing.query({ projectId }),
    }
  }

  it('keeps only the outcomes of tests whose runs retention has deleted', async () => {
    const { projectId, run, standing } = await create({ refunds })
    vi.useFakeTimers({ toFake: ['Date'], now: Date.now() - 40 * 24 * 3600 * 1000, shouldAdvanceTime: true })
    const old = await run().finally(() => vi.useRealTimers())
    const recent = await run()
    const attempts = ({ id: suiteId }) => baton.trpc.tests.attempts.query({ projectId, suiteId, test: 'refunds' })
    await baton.trpc.settings.setRetention.mutate({ days: 30 })
    await baton.stop()
    await baton.start()
    await expect.poll(() => attempts(old), { timeout: 20_000 }).toEqual([])
    expect([(await attempts(recent)).length, (await standing()).passed]).toEqual([1, true])
    expect(await baton.trpc.tests.suite.query({ projectId, suiteId: old.id })).toEqual(old)
  })

  it('names the models and what has changed, and hands out each result once', async () => {
    const judged = { turns: [{ message: 'Hi', expect: { judge: 'It is kind.' } }] }
    const tests = { case10: judged, case2: greets }
    const { projectId, run, save } = await create(tests)
    baton.script = refundScript({ 'Test Judge': (request) => verdict(request, 'fail', 'It is curt.') })
    await run()
    const changed = { ...refundShop(tests), judge: { model: { name: 'wise' } } }
    changed.agents.desk.instructions = 'Be kind.'
    await save(changed)
    baton.script = refundScript({ desk: 'Hello', 'Test Judge': (request) => verdict(request, 'pass', 'It is.') })
    expect(await run()).toMatchObject({
      changes: [{ key: 'project' }, { key: 'agents' }],
      tests: [
        { test: 'case2', before: 'passed', tally: { failed: 1 } },
        { test: 'case10', before: 'failed', tally: { passed: 1 } },
      ],
    })
    const [newest] = (await baton.trpc.tests.history.query({ projectId })).suites
    expect(newest).not.toHaveProperty('tests')
    expect(newest).toMatchObject({
      tally: { passed: 1, failed: 1 },
      changed: ['Judge', 'Desk'],
    })
    // They are listed as the tests end, in any order.
    expect(new Set(newest.models)).toEqual(new Set([{ name: 'scripted' }, { name: 'wise', isAside: true }]))
    const progress = (after) => baton.trpc.tests.progress.query({ projectId, after })
    const { tests: all, cursor } = await progress()
    expect([all.length, (await progress(cursor)).tests]).toEqual([2, []])
  })

  /** Starts a suite whose first model call never ends. */
  async function startHanging() {
    const project = await create({ greets })
    const asked = gate()
    baton.script = (request) => {
      asked.open()
      return hang(request)
    }
    const suiteId = await project.start()
    await asked.opened
    const [{ id: runId }] = (await baton.trpc.runs.list.query({ projectId: project.projectId })).runs
    return { ...project, suiteId, runId }
  }

  it('repeats tests as stored runs, which stay out of the inbox, the webhook and past conversations', async () => {
    const { name, projectId, run } = await create({ refunds, unanswered: { turns: refunds.turns } })
    const hook = await startWebhook()
    const { id: suiteId, tests } = await run({ repeat: 2 })
    expect(tests).toMatchObject([{ tally: { passed: 2 } }, { tally: { failed: 2 } }])

    const [{ turns }] = await baton.trpc.tests.attempts.query({ projectId, suiteId, test: 'unanswered' })
    expect(await baton.getRun(turns[0].runId)).toMatchObject({ status: 'cancelled' })
    for (const state of ['waiting', 'decided'])
      expect((await baton.trpc.approvals.list.query({ state })).items).toEqual([])
    expect((await baton.trpc.conversations.list.query({ projectId })).items).toEqual([])
    // Announcements go out in order, so the first is this later one only if the tests made none.
    const { id } = await baton.run(name, 'Refund 500')
    expect((await hook.first).approval.runId).toBe(id)
    await baton.trpc.runs.cancel.mutate({ runId: id })
  })

  async function startWebhook() {
    const first = gate()
    const server = await listen(async (request, response) => {
      first.open(await json(request))
      response.end()
    })
    await baton.trpc.settings.setWebhook.mutate({ url: server.origin, linkBase: baton.url })
    onTestFinished(() => baton.trpc.settings.removeWebhook.mutate().then(server.close))
    return { first: first.opened }
  }

  it('knows whether all tests have passed on a snapshot, and under which version', async () => {
    const { name, run, save, standing, suite } = await create({ refunds, greets })
    const { id, ...first } = await run({ names: ['greets'] })
    expect(first).toMatchObject({ version: null, revision: 1 })
    expect((await standing()).passed).toBe(false)
    await run({ names: ['refunds'] })
    expect((await standing()).passed).toBe(true)
    await baton.send('POST', `/api/v1/projects/${name}/publish`)
    expect((await suite(id)).version).toBe(1)

    const shop = refundShop({ refunds, greets })
    const agents = { ...shop.agents, desk: { ...shop.agents.desk, icon: 'truck', color: 'pink' } }
    await save({ ...shop, agents, notes: { one: { text: 'Hi' } }, layout: { agents: { desk: { x: 1, y: 2 } } } })
    expect((await standing()).passed).toBe(true)
    await save({ ...shop, limits: { modelCalls: 50 } })
    expect(await standing()).toMatchObject({ passed: false, latest: [{ isCurrent: false }, { isCurrent: false }] })
    await save(shop)
    baton.script = () => 'No.'
    await run({ names: ['greets'] })
    expect((await standing()).passed).toBe(false)
  })

  it('stops a suite and its runs, and runs only one at a time', async () => {
    const { projectId, suiteId, runId, suite, start } = await startHanging()
    await expect(start()).rejects.toThrow('running already')
    await baton.trpc.tests.stop.mutate({ projectId, suiteId })
    expect(await suite(suiteId)).toMatchObject({ status: 'stopped', tests: [{ tally: { pending: 1, failed: 0 } }] })
    expect((await baton.getRun(runId)).status).toBe('cancelled')
  })

  it('goes on with a suite after a restart', async () => {
    const { suiteId, runId, ended } = await startHanging()
    await baton.stop()
    baton.script = () => 'Hello'
    await baton.start()
    expect(await ended(suiteId)).toMatchObject({ status: 'completed', tests: [{ tally: { pending: 0 } }] })
    expect((await baton.getRun(runId)).status).toBe('cancelled')
  })

  it('records a conversation, and a fork of it, as a test that passes without side effects', async () => {
    const { name, run, save } = await create()
    const say = (message, options) => baton.run(name, message, { conversationId: 'c', context: { id: 7 }, ...options })
    const first = await say('Refund 500', { variables: { receipt: 'none' } })
    await baton.decide(first.approvals[0].id, { decision: 'reject' })
    const second = await say('Refund 200')
    await expect(baton.trpc.tests.record.query({ runId: second.id })).rejects.toThrow('has not ended')
    await baton.decide(second.approvals[0].id)
    await say('Thanks')

    const calls = ['askClerk', 'refund']
    const recorded = await baton.trpc.tests.record.query({ runId: second.id })
    expect(recorded).toEqual({
      agent: 'desk',
      variables: { receipt: 'none' },
      context: { id: 7 },
      turns: [
        {
          message: 'Refund 500',
          approvals: { refund: 'reject' },
          results: { refund: 'Error: The call was rejected.' },
          expect: { calls },
        },
        {
          message: 'Refund 200',
          approvals: { refund: 'approve' },
          results: { refund: 'REALLY PAID' },
          expect: { calls },
        },
      ],
    })
    const { body: fork } = await baton.send('POST', `/api/v1/runs/${second.id}/fork`, {
      spanId: 'a.t1-0',
      output: 'Made up',
    })
    const forked = await baton.trpc.tests.record.query({ runId: fork.id })
    expect(forked).toMatchObject({
      results: { askClerk: 'Made up' },
      turns: [{ message: 'Refund 500' }, { message: 'Refund 200' }],
    })

    await save(refundShop({ recorded }))
    expect((await run()).tests).toMatchObject([{ tally: { passed: 1 } }])
  })
})
