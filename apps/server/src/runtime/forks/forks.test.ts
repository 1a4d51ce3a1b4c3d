import { expect, it } from 'vitest'
import { example } from '../../testing/api-client.ts'
import {
  billing,
  byRole,
  callingOnce,
  delegating,
  engineering,
  gate,
  ORCHESTRATOR,
  RETURNS,
  SHIPPING,
  supportDesk,
} from '../../testing/scripts.ts'
import { setUpTestServer } from '../../testing/test-server.ts'

const baton = setUpTestServer()

const roles = () => baton.model.requests.map(({ system }) => /: (.*)/.exec(system)[1])
const userMessages = ({ body }) => body.messages.flatMap(({ role, content }) => (role === 'user' ? content : []))
const spanId = async (run, name) => (await baton.trace(run.id)).findLast((span) => span.name === name).id
const save = (name, document) => baton.send('PUT', `/api/v1/projects/${name}`, { format: 1, ...document, name })

async function fork(run, request) {
  baton.model.requests.length = 0
  const { body } = await baton.send('POST', `/api/v1/runs/${run.id}/fork`, request)
  return body
}

it('forks one specialist with two model calls, against the draft, and leaves the original as it was', async () => {
  baton.script = supportDesk()
  const document = structuredClone(example('support-desk'))
  const project = await baton.createProject(document)
  const original = await baton.run(project, 'Both, please')
  const trace = await baton.trace(original.id)
  document.agents.shippingInfoAgent.instructions = 'Say tomorrow.'
  await save(project, document)
  baton.script = supportDesk({
    [SHIPPING]: ({ system, lastMessage }) => `${system.split('\n').at(-1)} ${lastMessage.content}`,
  })

  const forked = await fork(original, { spanId: await spanId(original, 'shippingInfoAgent'), input: 'When?' })
  expect(roles()).toEqual([SHIPPING, ORCHESTRATOR])
  expect(forked.output).toBe('{"eligible":true,"reason":"Wrong sizes are replaced free."} | Say tomorrow. When?')
  expect(JSON.stringify(baton.model.requests[1].body.messages)).toContain('When?')
  expect(forked.conversationId).not.toBe(original.conversationId)
  const reused = (await baton.trace(forked.id)).filter((span) => span.reused)
  expect(reused.map(({ id, usage }) => [id, usage.inputTokens])).toEqual([
    ['a.m1', 0],
    ['a.t1-0', 0],
    ['a.t1-0.a', 0],
    ['a.t1-0.a.m1', 0],
  ])
  expect(await baton.trace(original.id)).toEqual(trace)

  expect((await fork(forked, { spanId: 'a.t1-0.a', output: 'No' })).output).toBe('No | Say tomorrow. When?')
  expect(roles()).toEqual([ORCHESTRATOR])
  expect((await fork(original, { spanId: 'a.t1-1.a.m1', output: 'Never' })).output).toMatch(/ \| Never$/)
  await fork(original, { spanId: 'a.m1' })
  expect(roles().sort()).toEqual([ORCHESTRATOR, ORCHESTRATOR, RETURNS, SHIPPING])
})

it('has the memory and the variables of that moment, and goes on as a conversation', async () => {
  baton.script = billing()
  const project = await baton.createProject(example('billing'))
  const say = (message, conversationId = 'c') => baton.run(project, message, { conversationId })
  await say('I was charged twice.')
  const second = await say('It is CUST-204.')
  await say('Thanks.')

  const forked = await fork(second, { spanId: 'a', input: 'It is CUST-311.' })
  expect(forked.output).toBe('No charge explains "A double charge".')
  await say('Bye.', forked.conversationId)
  expect(userMessages(baton.model.requests.at(-1))).toEqual(['I was charged twice.', 'It is CUST-311.', 'Bye.'])

  const output = { findings: 'Made up.', discrepancyFound: false }
  expect((await fork(second, { spanId: await spanId(second, 'findDuplicateCharges'), output })).output).toBe('Made up.')
  expect(roles()).toEqual(['Billing Specialist', 'Account Support'])
})

it('runs a parallel sibling again only if it read what the forked step wrote', async () => {
  const to = (agent) => ({ kind: 'agent', agent })
  const agents = {
    top: { tools: { writer: { ...to('writer'), set: { note: 'result' } }, reader: to('reader'), other: to('other') } },
    writer: {},
    reader: { instructions: 'Note: {{ vars.note }}', tools: { wait: to('slow') } },
    other: { instructions: 'Other', tools: { wait: to('slow') } },
    slow: {},
  }
  const written = gate()
  const afterWaiting = (request) =>
    request.lastMessage.role === 'tool' ? request.system.split('\n').at(-1) : delegating(['wait', 'x'])(request)
  baton.script = byRole({
    top: delegating(['writer', 'x'], ['reader', 'x'], ['other', 'x']),
    writer: 'old',
    slow: () => written.opened.then(() => 'done'),
    reader: afterWaiting,
    other: afterWaiting,
  })
  const original = await baton.run(
    await baton.createProject({ variables: { note: { type: 'string' } }, agents }),
    'Go',
    { wait: false },
  )
  await baton.until(original.id, ({ variables }) => variables)
  written.open()
  await baton.ended(original.id)

  expect((await fork(original, { spanId: 'a.t1-0', output: 'new' })).output).toBe('new | Note: new | Other')
  expect(roles()).toEqual(['reader', 'top'])
})

it.each([
  ['run in order', { parallelTools: false }, {}],
  ['share a memory', {}, { memory: {} }],
])('runs a later call again where calls %s', async (_, top, worker) => {
  baton.script = byRole({
    top: delegating(['ask', '1'], ['ask', '2'], ['ask', '3']),
    worker: (request) => userMessages(request).join(),
  })
  const agents = { top: { ...top, tools: { ask: { kind: 'agent', agent: 'worker' } } }, worker }
  const forked = await fork(await baton.run(await baton.createProject({ agents }), 'Go'), {
    spanId: 'a.t1-1',
    input: 'two',
  })
  expect(roles()).toEqual(['worker', 'worker', 'top'])
  expect(forked.output).toBe(worker.memory ? '1 | 1,two | 1,two,3' : '1 | two | 3')
})

it('asks again for a gated call, also when it goes on inside it or the original still waits', async () => {
  baton.script = engineering()
  const original = await baton.run(await baton.createProject(example('engineering')), 'Go')
  const beside = await fork(original, { spanId: await spanId(original, 'pythonExpert') })
  expect([beside.approvals.length, roles()]).toEqual([1, ['Python Expert']])
  await baton.decide(original.approvals[0].id, { arguments: { task: 'Edited' } })

  const inside = await fork(original, { spanId: `${await spanId(original, 'sqlExpert')}.m1` })
  expect([inside.approvals, roles()]).toMatchObject([[{ tool: 'sqlExpertTool', arguments: { task: 'Edited' } }], []])
  expect(inside.approvals[0].summary).toBe('Ask SQL Expert: Edited')
  expect(await baton.trpc.approvals.circumstances.query({ runId: inside.id })).toMatchObject({ isFork: true })
  await expect(baton.decide(inside.approvals[0].id, { arguments: { task: 'Other' } })).rejects.toThrow(
    'cannot be edited',
  )
  expect((await baton.decide(inside.approvals[0].id)).status).toBe('completed')
  expect(roles()).toEqual(['SQL Expert', 'Engineering Lead', 'Technical Director'])
})

it('says which side effects may run again, and refuses what it cannot do', async () => {
  const code = 'export default () => "ok"'
  const tools = { pay: { kind: 'custom', code, hosts: ['pay.example'] }, look: { kind: 'custom', code } }
  baton.script = callingOnce(['pay'], ['look'])
  const project = await baton.createProject({ agents: { a: { tools } } })
  const run = await baton.run(project, 'Go')
  const preview = (spanId) => baton.trpc.forks.preview.mutate({ runId: run.id, spanId })
  expect((await preview('a.m1')).sideEffects).toEqual([{ agent: 'a', tool: 'pay', timesRun: 1, asks: false }])
  expect(await preview('a.t1-1')).toMatchObject({ sideEffects: [{ timesRun: 0 }], reusedSpanIds: ['a.m1', 'a.t1-0'] })

  expect((await fork(run, { spanId: 'a.m9' })).error.code).toBe('span-not-found')
  expect((await fork(run, { spanId: 'a.t1-0', input: 'text' })).error.message).toContain('must be an object')
  await save(project, { agents: { renamed: { id: 'a', tools: { pay: tools.pay } } } })
  expect((await fork(run, { spanId: 'a.t1-1' })).error.message).toContain('no longer has the tool look')
  expect((await fork(run, { spanId: 'a.m2' })).output).toBe('ok | ok')
})
