import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { byRole, calling, delegate, gate } from '../../testing/scripts.ts'
import { setUpTestServer } from '../../testing/test-server.ts'

const baton = setUpTestServer()
let models = 0

/** Each has a model of its own, so that nothing is known of it yet. */
const createTeam = (boss = {}, keys = {}) =>
  baton.createProject({
    agents: {
      boss: { model: { name: `m${++models}` }, tools: { ask: { kind: 'agent', agent: 'worker' } }, ...boss },
      worker: {},
    },
    triggers: { chat: { kind: 'chat', agent: 'boss', path: '/c', access: 'public' } },
    ...keys,
  })

const hasResult = ({ lastMessage }) => lastMessage.content.includes('Three days')

describe('toolChoice: required', () => {
  const step = JSON.stringify({ calls: [{ name: 'ask', arguments: { task: 'How long?' } }] })
  const required = (script) => {
    baton.script = byRole({ boss: (request) => (hasResult(request) ? 'Soon.' : script(request)), worker: 'Three days' })
    return createTeam({ toolChoice: 'required' })
  }

  it("is sent with a message's first call only", async () => {
    expect((await baton.run(await required(() => delegate(['ask', 'x'])), 'Go')).output).toBe('Soon.')
    expect(baton.requestsOf('boss').map(({ body }) => body.tool_choice)).toEqual(['required', undefined])
  })

  it('becomes constrained JSON where the server ignores it, and the made-up answer is paid for but never shown', async () => {
    const following = gate()
    const project = await required(({ body }) => following.opened.then(() => (body.response_format ? step : 'Made up')))
    const { id } = await baton.run(project, 'Go', { wait: false })
    const streamed = []
    for await (const { type, text } of baton.events(id)) {
      following.open()
      if (type === 'model.delta') streamed.push(text)
    }
    expect(streamed).not.toContain('Made up')
    expect(streamed).toContain('Soon.')
    const [, first] = await baton.trace(id)
    const [discarded] = first.attributes.retries
    expect(discarded.error).toEqual({ code: 'no-tool-call', message: expect.stringContaining('Made up') })
    expect(first.usage.inputTokens).toBeGreaterThan(2 * discarded.usage.inputTokens)

    await baton.run(project, 'Again')
    expect(baton.requestsOf('boss').map(({ body }) => Boolean(body.response_format))).toEqual([
      false,
      true,
      false,
      true,
      false,
    ])
  })

  it('fails an agent whose model never calls, and does not let it answer', async () => {
    const run = await baton.run(await required(() => 'Made up'), 'Go')
    expect([run.error.code, baton.model.requests.length]).toEqual(['no-tool-call', 3])
  })
})

it('asks again after one empty answer, also at the last iteration', async () => {
  const replies = [delegate(['ask', 'x']), '', 'Soon.']
  baton.script = byRole({ boss: () => replies.shift(), worker: 'Three days' })
  expect((await baton.run(await createTeam({ maxIterations: 2 }), 'Go')).output).toBe('Soon.')
  expect(baton.requestsOf('boss').at(-1).system).toContain('Your last reply was empty')
})

it('reads quoted values and nulls as they were meant, and shows the approver what will run', async () => {
  const line = {
    type: 'object',
    properties: { count: { type: 'integer' }, note: { type: 'string' } },
    required: ['count'],
  }
  const order = {
    kind: 'custom',
    approval: true,
    parameters: { type: 'object', properties: { line } },
    code: 'export default (args) => args',
  }
  const written = { count: '10', note: null }
  baton.script = ({ lastMessage }) =>
    lastMessage.role === 'tool' ? JSON.stringify(written) : calling(['order', { line: written }])
  const { approvals } = await baton.run(await createTeam({ tools: { order }, responseType: line }), 'Go')
  expect(approvals[0].arguments).toEqual({ line: { count: 10 } })
  expect((await baton.decide(approvals[0].id)).output).toEqual({ count: 10 })
  expect(baton.model.requests.map(({ lastMessage }) => lastMessage.content)).toEqual(['Go', '{"line":{"count":10}}'])
})

it("tells agents the date in the project's time zone", async () => {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date('2025-03-01T23:30:00Z') })
  onTestFinished(() => vi.useRealTimers())
  await baton.run(await createTeam(), 'A table for tomorrow')
  await baton.run(await createTeam({}, { timeZone: 'Asia/Tokyo' }), 'A table for tomorrow')
  expect(baton.model.requests.map(({ system }) => system.split('\n\n')[1])).toEqual([
    'Today is Saturday, 2025-03-01 (UTC).',
    'Today is Sunday, 2025-03-02 (Asia/Tokyo).',
  ])
  await expect(baton.run(await createTeam({}, { timeZone: 'Tokio' }), 'Hi')).rejects.toThrow('is not a time zone')
})

it('streams reasoning to the builder, and never to a customer', async () => {
  const following = gate()
  async function* pieces() {
    yield* ['<thi', 'nk>staff code 7']
    await following.opened
    yield* ['</think>', 'Hello']
  }
  baton.script = () => ({ text: pieces() })
  const project = await createTeam()
  await baton.send('POST', `/api/v1/projects/${project}/publish`)
  const { body, headers } = await baton.send('POST', `/p/${project}/c/chat`, {
    sessionId: 's',
    message: 'Hi',
    wait: false,
  })
  await baton.until(body.runId, ({ type, text }) => type === 'reasoning.delta' && text.includes('staff code 7'))
  const stream = await fetch(`${baton.url}/p/${project}/c/runs/${body.runId}/events`, {
    headers: { 'baton-visitor': headers.get('baton-visitor') ?? '' },
  })
  following.open()
  expect(await stream.text()).toMatch(/^(?!.*staff).*"text":"Hello"/s)

  const completed = []
  for await (const { type, message } of baton.events(body.runId))
    if (type === 'model.completed') completed.push(message)
  expect(completed).toEqual([{ role: 'assistant', text: 'Hello', reasoning: 'staff code 7', provider: 'environment' }])
})
