import { text } from 'node:stream/consumers'
import { listen } from '@baton/adapters/testing'
import { expect, it, onTestFinished, vi } from 'vitest'
import { example } from '../../testing/api-client.ts'
import { databaseContents, execIn } from '../../testing/database-contents.ts'
import { byRole, calling, callingOnce, delegate, hang, RETURNS, SHIPPING } from '../../testing/scripts.ts'
import { setUpTestServer } from '../../testing/test-server.ts'
import { refundScript, refundShop, verdict } from '../tests/testing/refund-shop.ts'
import { attentiveDesk, reworded } from './testing/attentive-desk.ts'

const baton = setUpTestServer()
const LIVE_AND_DRAFT = [{ version: 1 }, { version: null }]
const says = (message, word) => ({ turns: [{ message, expect: { contains: [word] } }] })

async function published(document) {
  const name = await baton.createProject(document)
  expect(await baton.send('POST', `/api/v1/projects/${name}/publish`)).toMatchObject({ status: 200 })
  const { id: projectId } = await baton.trpc.projects.get.query({ name })
  const { comparisons, tests } = baton.trpc
  const report = (comparisonId) => baton.trpc.comparisons.report.query({ projectId, comparisonId })
  const start = (request) =>
    comparisons.start.mutate({ projectId, request: { on: 'tests', sides: LIVE_AND_DRAFT, ...request } })
  const ended = (id) => vi.waitUntil(() => report(id).then((found) => found.status !== 'running' && found), 60_000)
  return {
    name,
    projectId,
    start,
    report,
    ended,
    save: (changed) => baton.send('PUT', `/api/v1/projects/${name}`, { ...changed, name }),
    tries: ({ id }, test) => comparisons.tries.query({ projectId, comparisonId: id, name: test }),
    async compare(request) {
      baton.model.requests.length = 0
      return { ...(await ended(await start(request))), requests: baton.model.requests.length }
    },
    async runTests() {
      const suiteId = await tests.start.mutate({ projectId })
      await vi.waitUntil(async () => (await tests.suite.query({ projectId, suiteId })).status !== 'running', 60_000)
    },
  }
}

it.each([
  [RETURNS, 3, []],
  [SHIPPING, 6, ['quotesTheExpressPrice']],
])('compares a change to the %s with at most half the calls', async (role, requests, regressed) => {
  baton.script = attentiveDesk
  const desk = await published(example('support-desk'))
  await desk.runTests()
  await desk.save(reworded(role))
  const reusing = await desk.compare({ reuse: true })
  const afresh = await desk.compare()
  expect([reusing.requests, afresh.requests]).toEqual([requests, 20])
  expect(reusing.spent).toMatchObject({ modelCalls: requests, reusedCalls: 20 - requests })
  expect(reusing.variants.map(({ reusedCalls }) => reusedCalls)).toEqual([8, role === RETURNS ? 6 : 4])
  expect([reusing.shifts.ms, afresh.shifts.ms]).toMatchObject([null, { verdict: expect.stringMatching(/noise|same/) }])
  expect(reusing.cases).toEqual(afresh.cases)
  expect(afresh.cases.flatMap(({ name, verdict }) => (verdict === 'worse' ? name : []))).toEqual(regressed)
  expect(reusing.variants).toEqual(
    afresh.variants.map((side) => ({
      ...side,
      reusedCalls: expect.any(Number),
      ms: expect.any(Number),
      tokens: expect.closeTo(side.tokens, -2),
    })),
  )

  const [{ attempts }] = await desk.tries(reusing, 'usesBothSpecialists')
  const calls = (await baton.trace(attempts[1].turns[0].runId)).filter(({ kind }) => kind === 'model')
  expect(calls.filter(({ reused }) => reused).map(({ usage }) => usage.inputTokens)).toEqual([0, 0])
})

it("finds the old version's steps behind later runs, which worded their tasks differently", async () => {
  let asked = 0
  baton.script = byRole({
    desk: ({ lastMessage: { role, content } }) =>
      role === 'tool' ? content : delegate(['askClerk', `Task ${++asked}`]),
    clerk: ({ system, lastMessage }) => `${system.length}: ${lastMessage.content}`,
  })
  const shop = refundShop({ asks: says('Hi', 'Task') })
  const project = await published(shop)
  await project.runTests()
  for (const instructions of ['Be brief.', 'Be very brief.', 'Be as brief as can be.']) {
    shop.agents.clerk.instructions = instructions
    await project.save(shop)
    await project.runTests()
  }
  expect((await project.compare({ reuse: true })).variants).toMatchObject([{ reusedCalls: 3 }, { reusedCalls: 1 }])
})

it('reuses only what the first side has made, if nothing has run before', async () => {
  baton.script = attentiveDesk
  const desk = await published(example('support-desk'))
  await desk.save(reworded(RETURNS))
  expect((await desk.compare({ reuse: true })).requests).toBe(13)
})

/** A desk that looks at a store's stock and orders from it. Each answer of the store is new. */
async function stockShop() {
  const reached = []
  const service = await listen(async (request, response) => {
    reached.push(`${request.method} ${request.url}`)
    if (request.method === 'POST') await text(request)
    response.setHeader('content-type', 'application/json').end(`{"stock":${reached.length}}`)
  })
  onTestFinished(service.close)
  const shop = (path, look = {}) => ({
    format: 1,
    name: 'stock',
    connections: {
      store: {
        kind: 'http',
        url: service.origin,
        operations: { look: { method: 'GET', path }, order: { method: 'POST', path: '/orders/{item}' } },
      },
    },
    agents: {
      desk: {
        tools: {
          look: { kind: 'connection', connection: 'store', operation: 'look', ...look },
          order: { kind: 'connection', connection: 'store', operation: 'order' },
        },
      },
    },
    triggers: { chat: { kind: 'chat', agent: 'desk', path: `/stock-${new URL(service.origin).port}` } },
    tests: { asks: says('Any left?', 'stock') },
  })
  return { reached, shop }
}

it('keeps tries apart, reuses a read but not a changed one, and lets no write out', async () => {
  const { reached, shop } = await stockShop()
  baton.script = callingOnce(['look'], ['order', { item: 'a' }])
  const project = await published(shop('/stock'))
  const same = await project.compare({ reuse: true, repeat: 2 })
  const replies = (await project.tries(same, 'asks')).map(({ attempts }) => attempts.map(({ turns }) => turns[0].reply))
  expect(replies.sort()).toEqual([1, 2].map((stock) => Array(2).fill(`{"stock":${stock}} | Done.`)))
  expect([same.requests, same.difference.verdict]).toEqual([4, 'same'])

  await project.save(shop('/v2/stock'))
  await project.compare({ reuse: true })
  expect(reached).toEqual(['GET /stock', 'GET /stock', 'GET /v2/stock'])
})

it('lets a read run that needs approval only if the test approves it', async () => {
  const { reached, shop } = await stockShop()
  baton.script = callingOnce(['look'])
  const tests = {
    approved: { ...says('Any left?', 'stock'), approvals: { look: 'approve' } },
    unasked: says('Hi', 'Done'),
  }
  const project = await published({ ...shop('/stock', { approval: true }), tests })
  expect((await project.compare()).variants).toMatchObject([{ passRate: 1 }, { passRate: 1 }])
  expect(reached).toHaveLength(2)
})

it('gives each call of a replay its own live result, and reads again only what has changed', async () => {
  const { reached, shop } = await stockShop()
  baton.script = callingOnce(['look'], ['order', { item: 'a' }], ['order', { item: 'b' }])
  const project = await published(shop('/stock'))
  await baton.run(project.name, 'Two, please', { draft: false })
  reached.length = 0
  const replay = () => project.compare({ on: 'conversations', count: 1 })
  expect([(await replay()).cases, reached]).toMatchObject([[{ verdict: 'same', changes: [] }], []])
  await project.save(shop('/v2/stock'))
  await replay()
  expect(reached).toEqual(['GET /v2/stock'])
})

it('summons nobody and remembers nothing in a replay, which is deleted with its conversation or by retention', async () => {
  const desk = (tools) => ({
    format: 1,
    name: 'quiet',
    agents: { desk: { tools } },
    triggers: { chat: { kind: 'chat', agent: 'desk', path: '/quiet' } },
  })
  const { name, projectId, ...project } = await published(desk({}))
  const say = (message) => baton.run(name, message, { draft: false, context: { user: { id: 'ann' } } })
  const old = await say('Long ago')
  const recent = await say('Today')
  await project.save(desk({ note: { kind: 'remember' }, person: { kind: 'escalate' } }))
  baton.script = ({ lastMessage: { role } }) =>
    role === 'tool' ? calling(['person', { summary: 'Ann' }]) : calling(['note', { fact: 'Is Ann' }])
  const compared = await project.compare({ on: 'conversations', count: 2 })
  const replayOf = async ({ id }) => (await project.tries(compared, id))[0].attempts[1].turns[0].runId
  const replays = [await replayOf(old), await replayOf(recent)]
  expect((await baton.trace(replays[0])).filter(({ kind }) => kind === 'tool')).toMatchObject([
    { name: 'note', status: 'completed' },
    { name: 'person', status: 'completed' },
  ])

  const statuses = () => Promise.all(replays.map(async (id) => (await baton.send('GET', `/api/v1/runs/${id}`)).status))
  await baton.trpc.transcripts.delete.mutate({ projectId, conversationId: recent.id })
  expect(await statuses()).toEqual([200, 404])
  await baton.trpc.settings.setRetention.mutate({ days: 30 })
  await baton.stop()
  const contents = await databaseContents(baton.storage)
  await execIn(baton.storage, `UPDATE "Run" SET "endedAt" = now() - interval '40 days' WHERE id = '${old.id}'`)
  await baton.start()
  expect(contents).toMatchObject({ '"Takeover"': [], '"CustomerFact"': [] })
  await expect.poll(statuses, { timeout: 20_000 }).toEqual([404, 404])
})

it('does not reuse an answer that was blocked since its guardrail could not be checked', async () => {
  const guardrails = { rude: { criterion: 'It is rude.', on: ['output'] } }
  const tests = { greets: says('Hi', 'Hello') }
  const project = await published({ format: 1, name: 'guarded', agents: { desk: {} }, guardrails, tests })
  baton.script = byRole({ desk: 'Hello.', 'Guardrail Judge': 'No idea.' })
  await project.runTests()
  expect((await project.compare()).cases).toMatchObject([{ verdict: 'left-out' }])
  baton.script = byRole({ desk: 'Hello.', 'Guardrail Judge': (request) => verdict(request, 'pass', 'It is kind.') })
  expect((await project.compare({ reuse: true })).cases).toMatchObject([{ scores: [1, 1] }])
})

it('puts a model in for one agent, and holds a version to tests that name a newer tool', async () => {
  baton.script = refundScript()
  const shop = refundShop({ refunds: { turns: [{ message: 'Refund 5', expect: { neverCalls: ['note'] } }] } })
  const project = await published(refundShop())
  shop.agents.desk.tools.note = { kind: 'custom', code: 'export default () => 1' }
  await project.save(shop)
  const sides = [{ version: 1 }, { version: null, model: { name: 'small' }, agent: 'clerk' }]
  expect((await project.compare({ sides })).cases).toMatchObject([{ scores: [1, 1] }])
  const onSmall = baton.model.requests.filter(({ body }) => body.model === 'small')
  expect(onSmall.map(({ system }) => system.split('\n')[0])).toEqual(Array(2).fill('Your role: clerk'))
  await expect(project.start({ sides: [sides[0], { ...sides[1], agent: 'clark' }] })).rejects.toThrow('clerk')
})

it('goes on after a restart, and can be stopped', async () => {
  const project = await published(refundShop({ quick: says('Hi', 'OK'), slow: says('Wait', 'OK') }))
  const slowly = (request) => (request.lastMessage.content === 'Wait' ? hang(request) : 'OK')
  const halfWay = (id) =>
    expect.poll(async () => (await project.report(id)).progress, { timeout: 30_000 }).toEqual({ done: 1, total: 2 })
  baton.script = slowly
  const stopped = await project.start()
  await halfWay(stopped)
  await expect(project.start()).rejects.toThrow('running already')
  await baton.trpc.comparisons.stop.mutate({ projectId: project.projectId, comparisonId: stopped })
  expect(await project.report(stopped)).toMatchObject({ status: 'stopped', cases: [{ name: 'quick' }] })

  const id = await project.start()
  await halfWay(id)
  await baton.stop()
  baton.script = () => 'OK'
  baton.model.requests.length = 0
  await baton.start()
  expect(await project.ended(id)).toMatchObject({ status: 'completed', variants: [{ passRate: 1 }, { passRate: 1 }] })
  expect(baton.model.requests.map(({ lastMessage }) => lastMessage.content)).not.toContain('Hi')
})

it('replays live conversations on the draft, discounts a biased judge, and erases a replay with its customer', async () => {
  const shop = (instructions) => ({
    format: 1,
    name: 'replayed',
    agents: {
      desk: {
        instructions,
        tools: { pay: { kind: 'custom', hosts: ['localhost'], code: 'export default () => "Paid " + Math.random()' } },
      },
    },
    triggers: { chat: { kind: 'chat', agent: 'desk', path: '/replayed' } },
  })
  baton.script = byRole({
    desk: ({ system, lastMessage: { role, content } }) => {
      if (role === 'tool') return content
      return content === 'Pay' ? calling(['pay']) : `${content}: ${system.includes('Be new') ? 'new' : 'old'}`
    },
    'Comparison Judge': (request) => {
      const [{ message, reply }] = JSON.parse(request.lastMessage.content).first
      const wins = { Biased: true, Gains: reply.endsWith('new'), Loses: reply.endsWith('old') }[message]
      return verdict(request, wins ? 'pass' : 'fail', 'It is more exact.')
    },
  })
  const project = await published(shop('Be old'))
  await expect(project.start({ on: 'conversations', count: 9 })).rejects.toThrow('no conversation yet')
  for (const message of ['Pay', 'Biased', 'Gains', 'Loses']) {
    await baton.run(project.name, message, { draft: false, context: { user: { id: message } } })
  }
  await project.save(shop('Be new'))
  const compared = await project.compare({ on: 'conversations', count: 9 })
  expect(compared.cases.map(({ title, verdict, changes }) => [title, verdict, ...changes])).toEqual([
    ['Loses', 'worse', 'answer'],
    ['Gains', 'better', 'answer'],
    ['Biased', 'same', 'answer'],
    ['Pay', 'same'],
  ])
  expect([compared.requests, compared.spent.modelCalls]).toEqual([11, 11])

  const [{ attempts }] = await project.tries(compared, compared.cases[0].name)
  const customers = `/api/v1/projects/${project.name}/customers`
  const { body } = await baton.send('GET', `${customers}?search=Loses`)
  expect(body.customers).toHaveLength(1)
  await baton.send('DELETE', `${customers}/${body.customers[0].id}`)
  expect((await project.report(compared.id)).cases.map(({ title }) => title)).toEqual(['Gains', 'Biased', 'Pay'])
  expect((await baton.send('GET', `/api/v1/runs/${attempts[1].turns[0].runId}`)).status).toBe(404)
})

const DOWN = { status: 401 }

it('leaves out a try in which a model failed on one side, be it the judge, the customer or a specialist', async () => {
  const shop = refundShop({
    judged: { turns: [{ message: 'Judged', expect: { judge: 'It is kind.' } }] },
    played: { goal: 'A greeting', expect: { contains: ['Hello'] } },
    delegated: says('Ask', 'Hello'),
    refused: says('Refused', 'Hello'),
    sound: says('Hi', 'Hello'),
  })
  const project = await published(shop)
  shop.agents.desk.instructions = 'Be new'
  shop.agents.clerk.instructions = 'Be new'
  await project.save(shop)
  baton.script = byRole({
    desk: ({ system, lastMessage: { role, content } }) => {
      if (role === 'tool') return content
      if (content === 'Ask') return delegate(['askClerk', 'Greet'])
      if (!system.includes('Be new')) return 'Hello, old'
      return content === 'Refused' ? { status: 400 } : 'Hello, new'
    },
    clerk: ({ system }) => (system.includes('Be new') ? DOWN : 'Hello'),
    'Test Judge': (request) =>
      request.lastMessage.content.includes('Hello, old') ? DOWN : verdict(request, 'pass', 'It is.'),
    'Simulated Customer': ({ lastMessage: { content } }) =>
      ({ 'Hello, old': DOWN, 'Hello, new': '[DONE]' })[content] ?? 'Hi',
  })
  const compared = await project.compare()
  expect(Object.fromEntries(compared.cases.map(({ name, verdict }) => [name, verdict]))).toEqual({
    judged: 'left-out',
    played: 'left-out',
    delegated: 'left-out',
    refused: 'worse',
    sound: 'same',
  })
  expect(compared).toMatchObject({
    variants: [{ passRate: 1, modelCalls: 2 }, { passRate: 0.5 }],
    difference: { cases: 2, better: 0, worse: 1 },
    leftOut: {
      tries: 3,
      of: 5,
      outages: [{ side: 0, reason: expect.stringMatching(/judge gave no verdict.*API key/) }, { side: 1 }],
    },
  })
})

it('leaves out a try whose run somebody has cancelled', async () => {
  const shop = refundShop({ greets: says('Hi', 'Hello') })
  const project = await published(shop)
  shop.agents.desk.instructions = 'Be new'
  await project.save(shop)
  baton.script = (request) => (request.system.includes('Be new') ? hang(request) : 'Hello')
  const comparisonId = await project.start()
  await vi.waitUntil(() => baton.model.requests.some(({ system }) => system.includes('Be new')), 60_000)
  const { runs } = await baton.trpc.runs.list.query({ projectId: project.projectId, trigger: 'compare' })
  await baton.trpc.runs.cancel.mutate({ runId: runs.find(({ status }) => status === 'running').id })
  expect(await project.ended(comparisonId)).toMatchObject({
    cases: [{ verdict: 'left-out' }],
    leftOut: { outages: [{ side: 1, reason: 'The run was cancelled.' }] },
  })
})

it('passes no test, and so publishes nothing, on an answer that went without its specialist', async () => {
  const project = await published(refundShop())
  await project.save({ ...refundShop({ asks: says('Hi', 'Sorry') }), requirePassingTests: true })
  baton.script = byRole({
    desk: ({ lastMessage: { role } }) => (role === 'tool' ? 'Sorry' : delegate(['askClerk', 'Greet'])),
    clerk: () => DOWN,
  })
  await project.runTests()
  const { projectId } = project
  const [{ suiteId }] = (await baton.trpc.tests.standing.query({ projectId })).latest
  const [{ turns }] = await baton.trpc.tests.attempts.query({ projectId, suiteId, test: 'asks' })
  expect(turns[0].checks).toMatchObject([
    { outcome: 'passed' },
    { outcome: 'failed', actual: expect.stringContaining('API key') },
  ])
  expect((await baton.send('POST', `/api/v1/projects/${project.name}/publish`)).body.error.code).toBe(
    'tests-not-passed',
  )
})

it('does not call a replay better because the live run met an outage, nor the same because the judge did', async () => {
  const project = await published({
    format: 1,
    name: 'outage',
    agents: { desk: {} },
    triggers: { chat: { kind: 'chat', agent: 'desk', path: '/outage' } },
  })
  baton.script = ({ lastMessage }) => (lastMessage.content === 'Down' ? DOWN : 'Old')
  for (const message of ['Up', 'Down']) await baton.run(project.name, message, { draft: false })
  baton.script = byRole({ desk: 'New', 'Comparison Judge': () => DOWN })
  expect(await project.compare({ on: 'conversations', count: 2 })).toMatchObject({
    cases: [{ verdict: 'left-out' }, { verdict: 'left-out' }],
    difference: { cases: 0, better: 0 },
    leftOut: { outages: [{ side: 0 }, { reason: expect.stringContaining('judge gave no verdict') }] },
  })
})
