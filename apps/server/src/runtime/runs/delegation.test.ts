import { foldEvents } from '@baton/spec'
import { describe, expect, it, vi } from 'vitest'
import { example } from '../../testing/api-client.ts'
import {
  byRole,
  delegate,
  delegating,
  gate,
  hang,
  ORCHESTRATOR,
  RETURNS,
  RETURNS_TASK,
  SHIPPING,
  supportDesk,
  toolResults,
} from '../../testing/scripts.ts'
import { setUpTestServer } from '../../testing/test-server.ts'

const baton = setUpTestServer()
const QUESTION = 'My boots are too small. My address is 12 Private Lane.'
const askDesk = async (changes = {}) =>
  baton.run(await baton.createProject({ ...example('support-desk'), ...changes }), QUESTION)

/** A boss with one tool, `ask`, that calls a worker. */
const pair = ({ boss, tool, worker, limits } = {}) =>
  baton.createProject({
    agents: { boss: { ...boss, tools: { ask: { kind: 'agent', agent: 'worker', ...tool } } }, worker: { ...worker } },
    limits,
  })

const errorCodes = async (run) =>
  (await baton.trace(run.id)).flatMap(({ kind, error }) => (error ? `${kind} ${error.code}` : []))

describe('a delegation', () => {
  it('gives a specialist its own instructions and its task, and nothing else', async () => {
    baton.script = supportDesk()
    const project = await baton.createProject(example('support-desk'))
    const first = await baton.run(project, QUESTION, { context: { token: 'context-secret' } })
    await baton.run(project, 'And again?', { conversationId: first.conversationId })

    expect(first.output).toBe('{"eligible":true,"reason":"Wrong sizes are replaced free."} | 3-5 business days.')
    expect(baton.requestsOf(RETURNS)).toHaveLength(2)
    for (const { body, system } of baton.requestsOf(RETURNS)) {
      expect(body.messages.slice(1)).toEqual([{ role: 'user', content: RETURNS_TASK }])
      expect(system).toContain('within 30 days')
      expect(JSON.stringify(body)).not.toMatch(/Private Lane|one voice|business days/)
    }
    expect(JSON.stringify(baton.model.requests.map(({ body }) => body))).not.toContain('context-secret')
  })

  it('overlaps with the one beside it, and results keep the order of the calls', async () => {
    const returnsAsked = gate()
    const shippingRead = gate()
    baton.script = supportDesk({
      [RETURNS]: () => {
        returnsAsked.open()
        return shippingRead.opened.then(() => '{"eligible":false,"reason":"Late."}')
      },
      [SHIPPING]: () => returnsAsked.opened.then(() => 'Soon.'),
    })
    const { id } = await baton.run(await baton.createProject(example('support-desk')), QUESTION, { wait: false })
    await baton.until(id, ({ type }) => type === 'tool.completed')
    shippingRead.open()
    expect((await baton.ended(id)).output).toBe('{"eligible":false,"reason":"Late."} | Soon.')
  })

  it("goes to the researcher template's one specialist three times at once", async () => {
    const topics = ['tea', 'coffee', 'cocoa']
    const allAsked = gate()
    baton.script = byRole({
      'Research Lead': delegating(...topics.map((topic) => ['researcherTool', topic])),
      Researcher: ({ lastMessage }) => {
        if (baton.requestsOf('Researcher').length === topics.length) allAsked.open()
        return allAsked.opened.then(() => `{"finding":"${lastMessage.content}","source":"","confidence":"low"}`)
      },
    })
    const { output } = await baton.run(await baton.createProject(example('researcher')), 'Compare them.')
    expect(output.split(' | ').map((result) => JSON.parse(result).finding)).toEqual(topics)
  })

  it.each([
    ['parallelTools is false', { boss: { parallelTools: false } }, 1],
    ['parallelCalls is 2', { limits: { parallelCalls: 2 } }, 2],
    ['the agent has memory', { worker: { memory: {} } }, 1],
    ['nothing holds them back', {}, 4],
  ])('runs as many calls at once as it may when %s', async (_, parts, expected) => {
    baton.script = byRole({
      boss: delegating(...['1', '2', '3', '4'].map((task) => ['ask', task])),
      worker: ({ lastMessage }) => lastMessage.content,
    })
    const run = await baton.run(await pair(parts), 'Go')
    let atWork = 0
    let most = 0
    for await (const { type, spanId } of baton.events(run.id)) {
      if (type === 'agent.started' && spanId !== 'a') most = Math.max(most, ++atWork)
      if (type === 'agent.completed') atWork--
    }
    expect([most, run.output]).toEqual([expected, '1 | 2 | 3 | 4'])
  })

  it('leaves the run alive when a specialist fails', async () => {
    baton.script = supportDesk({
      [SHIPPING]: () => ({ status: 400, body: { error: { message: 'The model is on strike.' } } }),
    })
    const run = await askDesk()
    expect(run.status).toBe('completed')
    expect(toolResults(baton.requestsOf(ORCHESTRATOR)[1])).toEqual([
      expect.stringContaining('"eligible":true'),
      expect.stringMatching(/^Error: The provider "environment" refused .*on strike/),
    ])
    const failed = (await baton.trace(run.id)).filter(({ status }) => status === 'failed')
    expect(failed.map(({ name }) => name)).toEqual(['shippingInfoAgentTool', 'shippingInfoAgent', 'scripted'])
  })

  it('leaves the run alive when a specialist names a provider that is not set up', async () => {
    baton.script = byRole({ boss: delegating(['ask', 'x']) })
    const run = await baton.run(await pair({ worker: { model: { provider: 'gone' } } }), 'Go')
    expect(run.output).toMatch(/^Error: .*"gone"/)
  })

  it('stops a specialist at its time-out', async () => {
    baton.script = byRole({ boss: delegating(['ask', 'x']), worker: hang })
    const run = await baton.run(await pair({ tool: { timeoutSeconds: 0.2 } }), 'Go')
    expect(run.output).toBe('Error: ask did not finish within its time-out of 0.2 s.')
    expect((await baton.trace(run.id)).filter(({ endedAt }) => !endedAt)).toEqual([])
  })

  it('passes context only down an unbroken chain of passContext', async () => {
    const tool = (agent, passContext) => ({ [agent]: { kind: 'agent', agent, passContext } })
    const agents = {
      a: { tools: tool('b', true) },
      b: { tools: tool('c', false) },
      c: { tools: tool('d', true) },
      d: {},
    }
    baton.script = (request) => (request.toolNames[0] ? delegating([request.toolNames[0], 'x'])(request) : 'Done')
    const run = await baton.run(await baton.createProject({ agents }), 'Go', { context: { user: 7 } })
    const { spans } = foldEvents(await baton.trpc.runs.events.query({ runId: run.id }))
    expect([...spans.values()].flatMap(({ context }) => context ?? [])).toEqual([{ user: 7 }, { user: 7 }, {}, {}])
  })
})

describe('a bad call', () => {
  it.each([
    [
      'an unknown name',
      { toolCalls: [{ name: 'constructor', arguments: {} }] },
      /no tool named "constructor". The tools are: ask/,
    ],
    ['broken JSON', { toolCalls: [{ name: 'ask', arguments: '{"task": "x' }] }, /not a valid JSON object/],
    ['no arguments', { toolCalls: [{ name: 'ask', arguments: '' }] }, /required property 'task'/],
    [
      'a cut-off response',
      { toolCalls: [{ name: 'ask', arguments: { task: 'x' } }], finishReason: 'length' },
      /cut off/,
    ],
  ])('with %s does not run, and the model is told', async (_, reply, told) => {
    baton.script = byRole({ boss: ({ lastMessage }) => (lastMessage.role === 'tool' ? lastMessage.content : reply) })
    expect((await baton.run(await pair(), 'Go')).output).toMatch(told)
    expect(baton.requestsOf('worker')).toEqual([])
  })

  it('gets an id of its own if it has none, or one used before', async () => {
    const toolCalls = ['', 'same', 'same'].map((id) => ({ id, name: 'ask', arguments: { task: 'x' } }))
    baton.script = byRole({
      boss: ({ lastMessage }) => (lastMessage.role === 'tool' ? 'Done' : { toolCalls }),
      worker: 'OK',
    })
    const project = await pair({ boss: { memory: {} } })
    await baton.run(project, 'One', { conversationId: 'c' })
    expect((await baton.run(project, 'Two', { conversationId: 'c' })).output).toBe('Done')
    const ids = baton
      .requestsOf('boss')
      .at(-1)
      .body.messages.flatMap((message) => message.tool_call_id ?? [])
    expect(new Set(ids.filter(Boolean)).size).toBe(6)
  })
})

describe('a typed answer', () => {
  it('is repaired when it misses its type, and read from a fence', async () => {
    baton.script = supportDesk({
      [RETURNS]: ({ body }) =>
        body.messages.length === 2 ? '{"eligible":"yes"}' : 'Sorry:\n```json\n{"eligible":true,"reason":"Fine."}\n```',
    })
    expect((await askDesk()).output).toContain('{"eligible":true,"reason":"Fine."}')
    const [first, second] = baton.requestsOf(RETURNS)
    expect(first.system).toContain('"required":["eligible","reason"]')
    expect(second.lastMessage.content).toMatch(/required property 'reason'.*"eligible" must be boolean/)
  })

  it('is reported to the caller after two failed repairs', async () => {
    baton.script = supportDesk({ [RETURNS]: 'Yes, I think so.' })
    expect((await askDesk()).output).toMatch(
      /^Error: The answer of returnsPolicyAgent does not fit its type: it is not JSON/,
    )
    expect(baton.requestsOf(RETURNS)).toHaveLength(3)
  })

  it("is asked for in the tool's result type, and is the top agent's output", async () => {
    baton.script = byRole({ boss: delegating(['ask', 'x']), worker: 'The list is [1, 2].' })
    const type = { type: 'array', items: { type: 'number' } }
    expect(
      (await baton.run(await pair({ tool: { resultType: type }, boss: { responseType: type } }), 'Go')).output,
    ).toEqual([1, 2])
    expect(baton.requestsOf('worker')[0].system).toContain(JSON.stringify(type))
  })

  it("fails the call when the agent's own type misses the tool's", async () => {
    baton.script = byRole({ boss: delegating(['ask', 'x']), worker: '7' })
    const run = await baton.run(
      await pair({ tool: { resultType: { type: 'object' } }, worker: { responseType: { type: 'number' } } }),
      'Go',
    )
    expect(await errorCodes(run)).toEqual(['tool wrong-type'])
  })
})

describe('budgets', () => {
  it('asks for an answer on the last iteration, and the trace says so', async () => {
    baton.script = byRole({
      boss: ({ toolNames }) => (toolNames.length > 0 ? delegate(['ask', 'x']) : 'What I have'),
      worker: 'OK',
    })
    const run = await baton.run(await pair({ boss: { maxIterations: 3 } }), 'Go')
    expect(run.output).toBe('What I have')
    expect(baton.requestsOf('boss').map(({ system }) => system.includes('Answer now'))).toEqual([false, false, true])
    expect((await baton.trace(run.id)).at(-1).attributes.lastIteration).toBe(true)
  })

  it('fails an agent that still calls a tool then', async () => {
    baton.script = byRole({ boss: () => delegate(['ask', 'x']), worker: 'OK' })
    expect((await baton.run(await pair({ boss: { maxIterations: 2 } }), 'Go')).error.code).toBe('max-iterations')
    expect(baton.requestsOf('worker')).toHaveLength(1)
  })

  it.each([
    ['modelCalls', 2],
    ['tokens', 1],
  ])('ends the whole run at limits.%s, from any depth', async (limit, value) => {
    baton.script = supportDesk()
    const run = await askDesk({ limits: { [limit]: value } })
    expect(run.error).toEqual({ code: 'run-limit', message: expect.stringContaining(`limits.${limit}`) })
    expect(baton.model.requests.length).toBeLessThanOrEqual(value)
  })

  it('ends the run at limits.seconds', async () => {
    baton.script = hang
    expect((await askDesk({ limits: { seconds: 0.2 } })).error.message).toContain('limits.seconds')
  })
})

describe('a failing model', () => {
  it('is tried again after 429 and a broken stream, and no half answer is kept', async () => {
    async function* breaking() {
      yield 'Half an'
      throw new Error('The connection breaks.')
    }
    const replies = [{ status: 429, headers: { 'retry-after': '0.05' } }, { text: breaking() }, 'A whole answer']
    baton.script = () => replies.shift()
    const run = await askDesk()
    expect(run.output).toBe('A whole answer')
    const { retries } = (await baton.trace(run.id))[1].attributes
    expect([retries.length, retries[0].delayMs]).toEqual([2, 50])
  })

  it('is given up after three retries', async () => {
    baton.script = () => ({ status: 503, headers: { 'retry-after-ms': '1' } })
    expect((await askDesk()).status).toBe('failed')
    expect(baton.model.requests).toHaveLength(4)
  })

  it('fails at once on 401, naming the setting', async () => {
    baton.script = () => ({ status: 401, body: { error: { message: 'Bad key' } } })
    expect((await askDesk()).error.message).toContain('OPENAI_API_KEY')
    expect(baton.model.requests).toHaveLength(1)
  })

  it.each([
    [{ text: 'The first half', finishReason: 'length' }, 'answer-cut-off'],
    [' ', 'empty-answer'],
  ])('does not pass %j off as an answer', async (reply, code) => {
    baton.script = () => reply
    expect((await askDesk()).error.code).toBe(code)
  })

  it('gets a shorter request, once, when its context overflows', async () => {
    const overflow = { status: 400, body: { error: { code: 'context_length_exceeded', message: 'Too long' } } }
    baton.script = byRole({
      boss: (request) => (request.lastMessage.content.length > 5_000 ? overflow : delegating(['ask', 'x'])(request)),
      worker: 'y'.repeat(150_000),
    })
    const project = await pair({ boss: { memory: {} } })
    expect((await baton.run(project, 'Go')).status).toBe('completed')
    const [, long, short] = baton.requestsOf('boss').map(({ lastMessage }) => lastMessage.content)
    expect(long).toMatch(/^y{100000}\n\[Cut here/)
    expect(short).toMatch(/^y{2000}\n\[Cut here/)

    baton.script = vi.fn(() => overflow)
    expect((await baton.run(project, 'Go')).error.code).toBe('context-overflow')
    expect(baton.script).toHaveBeenCalledTimes(2)
  })
})
