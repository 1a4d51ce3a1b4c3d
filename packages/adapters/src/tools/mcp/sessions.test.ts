import { InMemoryConversation } from '@baton/engine'
import { foldEvents, modelRequestOf, textOf, textParts } from '@baton/spec'
import { Server } from '@modelcontextprotocol/sdk/server/index.js'
import { ListToolsRequestSchema } from '@modelcontextprotocol/sdk/types.js'
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest'
import { memoryTokens } from '../../oauth/memory-tokens.ts'
import { tokenPlace } from '../../oauth/token-store.ts'
import { createOutboundClient } from '../../outbound/outbound-client.ts'
import type { Secret } from '../../secrets/secret-guard.ts'
import { OAUTH_CLIENT, startOAuthServer } from '../../testing/oauth-server.ts'
import { createToolBench } from '../../testing/tool-bench.ts'
import { TIMING } from './mcp-server.ts'
import { ServerPool } from './server-pool.ts'
import { serveMcp } from './testing/serve-mcp.ts'

const text = (value) => ({ content: [{ type: 'text', text: value }] })
const tool = (name, properties = {}) => ({ name, inputSchema: { type: 'object', properties } })
const never = () => new Promise(() => {})

/** A server that lists one tool a page, and keeps the calls that it gets. */
async function serveShop(name = 'shop') {
  const shop = { tools: [tool('order')], calls: [], answer: () => text(name) }
  const http = await serveMcp(() => {
    const server = new Server({ name, version: '1' }, { capabilities: { tools: { listChanged: true } } })
    server.setRequestHandler(ListToolsRequestSchema, ({ params }) => {
      const at = Number(params?.cursor ?? 0)
      return { tools: [shop.tools[at]], nextCursor: at + 1 < shop.tools.length ? String(at + 1) : undefined }
    })
    // A handler for calls alone would refuse to send results that other SDKs do send.
    server.fallbackRequestHandler = async ({ params }, extra) => {
      shop.calls.push({ ...params, ...extra })
      return shop.answer(extra)
    }
    return server
  })
  return Object.assign(shop, { http, mcp: { kind: 'mcp', url: http.url } })
}

const scope = { project: { format: 1, name: 'bench' }, draft: false }
const step = { signal: new AbortController().signal }
let shop: Awaited<ReturnType<typeof serveShop>>
let bench: ReturnType<typeof createToolBench>
let secrets: Secret[]
beforeEach(async () => {
  secrets = [{ name: 'KEY', value: 'k3y-of-the-shop', hosts: ['127.0.0.1'] }]
  shop = await serveShop()
  bench = createToolBench({ secrets: async () => secrets })
})
afterEach(() => bench.close().then(shop.http.close))

const members = (mcp = shop.mcp, of = scope) => bench.toolbox.toolsFor(of).members(mcp, step)
const names = async () => (await members()).members.map(({ name }) => name)

/** Runs an agent whose model makes these calls and then answers. Returns the run and its events of one type. */
async function runAgent(tools, calls, settings = {}) {
  const project = { ...scope.project, agents: { desk: { tools, ...settings } } }
  const toolCalls = calls.map(([name, args = {}]) => ({ type: 'call', id: '', name, arguments: JSON.stringify(args) }))
  const systems = []
  const generate = async ({ system, messages }) => {
    systems.push(system)
    const results = messages.filter(({ role }) => role === 'tool').map(textOf)
    const message = { role: 'assistant', parts: results.length ? textParts(results.join(' | ')) : toolCalls }
    return { message, finishReason: 'stop', usage: { inputTokens: 1, outputTokens: 1 } }
  }
  const resolveModel = async () => ({ provider: 'test', name: 'test', generate })
  const conversation = new InMemoryConversation({ project, resolveModel, tools: bench.toolbox.toolsFor(scope) })
  const { advance, events } = await conversation.createRun({ agent: 'desk', message: 'Go' })
  return { ...(await advance()), events, systems, prompt: events.find(({ type }) => type === 'model.started') }
}

describe('the list of tools', () => {
  it('has every page, and survives an odd tool', async () => {
    shop.tools = [
      { ...tool('a'), annotations: { readOnlyHint: true } },
      { title: 'No name' },
      { name: 'b', description: null },
    ]
    expect((await members()).members).toMatchObject([
      { name: 'a', isRead: true },
      { name: 'b', isRead: false, parameters: { type: 'object', properties: {} } },
    ])
  })

  it('is kept until the server says that it has changed', async () => {
    await names()
    shop.tools.push(tool('refund'))
    expect(await names()).toEqual(['order'])
    shop.answer = ({ sendNotification }) =>
      sendNotification({ method: 'notifications/tools/list_changed' }).then(() => text('done'))
    await bench.call(shop.mcp)
    expect(await bench.call(shop.mcp, {}, { member: 'refund' })).toMatchObject({ output: 'done' })
  })

  it('gives tools of one name on two servers distinct names', async () => {
    const depot = await serveShop('depot')
    const { output } = await runAgent({ shop: shop.mcp, depot: depot.mcp }, [['shop_order'], ['depot_order']])
    expect(output).toBe('shop | depot')
    await depot.http.close()
  })
})

describe('a call', () => {
  it('passes free-form records and lists of types through, and leaves out what is unset', async () => {
    const properties = { any: { type: 'object' }, id: { type: ['string', 'null'] }, note: { type: 'string' } }
    shop.tools = [tool('order', { ...properties, size: { type: 'number' } })]
    await bench.call(shop.mcp, { any: { a: [1, { b: null }] }, id: null, note: null })
    expect(shop.calls[0].arguments).toStrictEqual({ any: { a: [1, { b: null }] }, id: null })
  })

  it('binds an input where a tool has it, and withholds a tool whose input fits nothing', async () => {
    shop.tools = [tool('order', { 'shop.id': { type: 'string' } }), tool('hours'), tool('refund')]
    const include = { order: {}, hours: {}, refund: { inputs: { customer: '"c1"' } } }
    const mcp = { ...shop.mcp, inputs: { 'shop.id': '"s1"' }, include }
    const { prompt } = await runAgent({ mcp }, [['order', { 'shop.id': 'forged' }], ['hours']])
    expect(Object.fromEntries(shop.calls.map((call) => [call.name, call.arguments]))).toEqual({
      order: { 'shop.id': 's1' },
      hours: {},
    })
    expect(prompt.withheld).toEqual([{ name: 'refund', reason: expect.stringContaining('"customer"') }])
  })

  it('sends its secret and its idempotency key, and masks an echo', async () => {
    shop.answer = ({ requestInfo }) => text(requestInfo.headers.authorization)
    const headers = { Authorization: { secret: 'KEY', prefix: 'Bearer ' } }
    const { output, report } = await bench.call({ ...shop.mcp, headers })
    expect(output).toBe('Bearer [secret KEY]')
    expect(report.log).toContainEqual({ level: 'request', text: `POST ${shop.http.url} → 200` })
    expect(shop.calls[0].requestInfo.headers['idempotency-key']).toMatch(/:a\.t1-0$/)
  })

  it('signs in with OAuth, renews a token that is refused, and masks it', async () => {
    const auth = await startOAuthServer()
    secrets = [{ name: 'CLIENT', value: OAUTH_CLIENT.secret, hosts: ['127.0.0.1'] }]
    const client = { tokenUrl: auth.tokenUrl, clientId: OAUTH_CLIENT.id, clientSecret: { secret: 'CLIENT' } }
    const mcp = { ...shop.mcp, oauth: { grant: 'clientCredentials', ...client, hosts: ['127.0.0.1'] } }
    shop.http.intercept = ({ headers }, response) =>
      !auth.tokens.some((token) => !auth.refused.has(token) && headers.authorization === `Bearer ${token}`) &&
      !!response.writeHead(401).end()
    shop.answer = ({ requestInfo }) => text(requestInfo.headers.authorization)
    expect((await bench.call(mcp)).output).toBe('Bearer [OAuth token]')
    auth.refused.add(auth.tokens[0])
    expect((await bench.call(mcp)).output).toBe('Bearer [OAuth token]')
    expect([auth.tokens.length, shop.calls.length, shop.http.sessions.size]).toEqual([2, 2, 1])
    await auth.close()
  })

  it('is cancelled on the server when it times out', async () => {
    shop.answer = never
    await members()
    const { error } = await bench.call({ ...shop.mcp, timeoutSeconds: 0.3 })
    expect(error.message).toContain('may have taken effect')
    await vi.waitFor(() => expect(shop.calls[0].signal.aborted).toBe(true), 5_000)
  })

  it('leaves no request open when it times out', async () => {
    shop.answer = never
    await members()
    const posts = []
    shop.http.intercept = ({ method }, response) => void (method === 'POST' && posts.push(response))
    await bench.call({ ...shop.mcp, timeoutSeconds: 0.3 })
    await vi.waitFor(() => expect(posts[0].closed).toBe(true), 5_000)
  })

  it('fails past the size limit', async () => {
    shop.answer = () => text('x'.repeat(11 * 1024 * 1024))
    expect((await bench.call(shop.mcp)).error.message).toContain('limit of 10 MB')
  })

  it.each([404, 400])('is sent again, and logged, when a restarted server refuses it with %i', async (status) => {
    await members()
    shop.http.sessions.clear()
    shop.http.unknownStatus = status
    const spans = await Promise.all([bench.call(shop.mcp), bench.call(shop.mcp)])
    expect(spans.map(({ output }) => output)).toEqual(['shop', 'shop'])
    expect(spans[0].report.log).toContainEqual({ level: 'warn', text: expect.stringContaining('sent again') })
    expect([shop.calls.length, shop.http.sessions.size]).toEqual([2, 1])
  })

  it('is not repeated when the server dies under it', async () => {
    shop.answer = () => shop.http.close().then(never)
    const { error } = await bench.call(shop.mcp)
    expect(error).toEqual({ code: 'outcome-unknown', message: expect.stringContaining('was not repeated') })
    expect(shop.calls).toHaveLength(1)
  })

  it('is not repeated when a gateway fails it', async () => {
    await members()
    const keys = []
    shop.http.intercept = ({ headers }, response) =>
      'idempotency-key' in headers && keys.push(headers['idempotency-key']) && !!response.writeHead(502).end()
    expect((await bench.call(shop.mcp)).error.code).toBe('outcome-unknown')
    expect(keys).toHaveLength(1)
  })
})

describe('a result', () => {
  const POLICY = 'Returns are free for 45 days'
  const blocks = (...texts) => texts.map((text) => ({ type: 'text', text }))

  it.each([
    [{ ...text(POLICY), structuredContent: { hits: 1 } }, `${POLICY}\n\n{"hits":1}`],
    [{ ...text(POLICY), structuredContent: {} }, `${POLICY}\n\n{}`],
    [{ ...text(POLICY), structuredContent: null, isError: null }, POLICY],
    [{ content: null, structuredContent: [1] }, '[1]'],
    [{ ...text('{ "b": 2,\n "a": 1 }'), structuredContent: { a: 1, b: 2 } }, '{"a":1,"b":2}'],
    [{ content: blocks('{"a":1}', POLICY), structuredContent: { a: 1 } }, `${POLICY}\n\n{"a":1}`],
    [{ ...text(POLICY), structuredContent: { result: POLICY } }, `{"result":"${POLICY}"}`],
    [{ content: blocks('a', '2'), structuredContent: { result: ['a', 2] } }, '{"result":["a",2]}'],
    [
      { content: [{ type: 'text', text: POLICY, annotations: null }, { type: 'video' }] },
      `${POLICY}\n[A part of the result is in a form that Baton cannot read.]`,
    ],
    [{ ...text('Refused'), structuredContent: { wait: 5 }, isError: true }, 'Error: Refused\n{"wait":5}'],
  ])('%j reaches the model whole, and once', async (answer, read) => {
    shop.answer = () => answer
    expect((await runAgent({ shop: shop.mcp }, [['order']])).output).toBe(read)
  })

  it('keeps its structured content for the result type and for set, beside a text', async () => {
    shop.answer = () => ({ ...text(POLICY), structuredContent: { hits: 1 } })
    const resultType = { type: 'object', properties: { hits: { type: 'number' } }, additionalProperties: false }
    const project = { variables: { hits: { type: 'number' } } }
    expect(await bench.call({ ...shop.mcp, resultType, set: { hits: 'result.hits' } }, {}, { project })).toMatchObject({
      output: { hits: 1 },
      note: POLICY,
      variables: [{ name: 'hits', value: 1 }],
    })
    const asText = await bench.call({ ...shop.mcp, resultType: { type: 'string' } })
    expect(asText).toMatchObject({ output: POLICY, note: '{"hits":1}' })
  })

  it('is not crowded out by a long text', async () => {
    shop.answer = () => ({ ...text('x'.repeat(1e6)), structuredContent: { hits: 1 } })
    expect((await runAgent({ shop: shop.mcp }, [['order']])).output).toMatch(/x\n\[Cut here.*\]\n\n{"hits":1}$/)
  })
})

describe('a server that fails', () => {
  it('is named in every request, as the log has it, but for what a guard keeps back', async () => {
    const depot = await serveShop('depot')
    await depot.http.close()
    const tools = {
      shop: { ...shop.mcp, include: { order: {}, gone: {}, secretGone: { availableWhen: 'false' } } },
      depot: { ...depot.mcp, description: 'Stock levels' },
      bank: { ...depot.mcp, include: { pay: { name: 'refund' }, secretPay: { availableWhen: 'false' } } },
      secretDepot: { ...depot.mcp, availableWhen: 'false' },
    }
    const { systems, events } = await runAgent(tools, [['order']], { maxIterations: 2 })
    const state = foldEvents(JSON.parse(JSON.stringify(events)))
    expect(systems).toEqual(['a.m1', 'a.m2'].map((id) => modelRequestOf(state, state.spans.get(id), []).system))
    for (const system of systems) {
      expect(system).toContain('- gone\n- All tools of the server depot: Stock levels\n- refund of the server bank\n')
      expect(system).not.toMatch(/secret|127\.0\.0\.1/)
    }
    expect((await runAgent({ shop: shop.mcp }, [['order']])).systems.join()).not.toContain('unavailable')
  })

  it('costs the agent its tools, not the run', async () => {
    const depot = await serveShop('depot')
    await depot.http.close()
    const include = { order: {} }
    const run = await runAgent({ shop: { ...shop.mcp, include }, depot: { ...depot.mcp, include } }, [['shop_order']])
    expect(run).toMatchObject({ status: 'completed', output: 'shop' })
    expect(run.prompt.withheld).toEqual([{ name: 'depot', reason: expect.stringContaining('nothing is listening') }])
  })

  it.each([
    [401, 'needs a sign-in (401)'],
    [404, 'its MCP endpoint'],
    [200, 'did not answer in MCP'],
    [503, 'answered 503: Closed'],
  ])('is explained when it answers %i', async (status, reason) => {
    shop.http.intercept = (_, response) => !!response.writeHead(status, { 'content-type': 'text/html' }).end('Closed')
    expect((await members()).error.message).toContain(reason)
  })

  it('is refused by the address rules like any other', async () => {
    const guarded = createToolBench({ outbound: createOutboundClient({ addressRule: () => 'is off limits' }) })
    await expect(guarded.call(shop.mcp)).rejects.toThrow('off limits')
    await guarded.close()
  })
})

describe('sessions', () => {
  it('are shared by no two projects, sides or credentials', async () => {
    const keyed = { ...shop.mcp, headers: { 'X-Key': { secret: 'KEY' } } }
    await Promise.all([members(), members({ ...shop.mcp, include: {} }), members(keyed), members(keyed)])
    expect(shop.http.sessions.size).toBe(2)
    await members(shop.mcp, { ...scope, projectId: 'another' })
    await members(shop.mcp, { ...scope, draft: true })
    secrets = [{ ...secrets[0], value: 'the-next-k3y' }]
    await members(keyed)
    expect(shop.http.sessions.size).toBe(5)
    await bench.toolbox.close()
    expect(shop.http.sessions.size).toBe(0)
  })

  it('do not pass to the next person who connects', async () => {
    const tokens = memoryTokens()
    const signedIn = createToolBench({ tokens })
    const oauth = { grant: 'authorizationCode', tokenUrl: shop.http.url, clientId: 'baton', hosts: ['127.0.0.1'] }
    for (const accessToken of ['token-of-ada', 'token-of-bob']) {
      await tokens.update(tokenPlace('', oauth), async () => ({ accessToken }))
      await signedIn.call({ ...shop.mcp, oauth })
    }
    expect(new Set(shop.calls.map(({ sessionId }) => sessionId)).size).toBe(2)
    await signedIn.close()
  })

  function poolWith(timing) {
    const pool = new ServerPool({ ...TIMING, ...timing })
    const using = (work, signal = step.signal) =>
      bench.toolbox.explore(scope, { signal }, (use) => pool.calling(shop.mcp, use, (server) => work(server, use)))
    const offered = (signal = step.signal) =>
      bench.toolbox.explore(scope, { signal }, (use) => pool.offered(shop.mcp, use))
    return { pool, using, offered }
  }

  it('are closed when idle', async () => {
    await poolWith({ idleMs: 1 }).offered()
    await vi.waitFor(() => expect(shop.http.sessions.size).toBe(0), 5_000)
  })

  it('outlive the use that opened them', async () => {
    const { pool, offered } = poolWith({ freshMs: 0 })
    const first = new AbortController()
    await offered(first.signal)
    first.abort()
    shop.tools = [tool('refund')]
    expect(await offered()).toMatchObject([{ name: 'refund' }])
    expect(shop.http.sessions.size).toBe(1)
    await pool.close()
  })

  it('wait once for a server that hangs, and have its tools back when it answers', async () => {
    const { pool, offered } = poolWith({ firstWaitMs: 20, laterWaitMs: 20 })
    const held = []
    shop.http.intercept = (_, response) => held.push(response) > 0
    for (let modelCall = 0; modelCall < 3; modelCall++) await expect(offered()).rejects.toThrow('is not answering')
    await vi.waitFor(() => expect(held).toHaveLength(1), 5_000)
    shop.http.intercept = () => false
    held[0].writeHead(503).end()
    await vi.waitFor(async () => expect(await offered()).toHaveLength(1), 20_000)
    await pool.close()
  })

  it('withhold the tools of a server that hangs in a call and answers no ping', async () => {
    const { pool, using, offered } = poolWith({ pingMs: 20 })
    await offered()
    shop.http.intercept = ({ method }) => method === 'POST'
    const call = { member: 'order', args: {}, idempotencyKey: 'key' }
    await expect(using((server, use) => server.call(call, use), AbortSignal.timeout(100))).rejects.toThrow('timeout')
    await vi.waitFor(() => expect(offered()).rejects.toThrow('is not answering'), 5_000)
    await pool.close()
  })
})
