import { InMemoryConversation } from '@baton/engine'
import { textOf, textParts } from '@baton/spec'
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js'
import { afterEach, describe, expect, it, onTestFinished, vi } from 'vitest'
import { createToolBench } from '../../testing/tool-bench.ts'
import { TIMING } from './mcp-server.ts'
import { ServerPool } from './server-pool.ts'
import { serveMcp } from './testing/serve-mcp.ts'

const COUNTER = `
  const server = new (require('@modelcontextprotocol/sdk/server/mcp.js').McpServer)({ name: 'x', version: '1' })
  let count = 0
  server.registerTool('count', {}, () => ({ content: [{ type: 'text', text: String(++count) }] }))
  server.registerTool('pid', {}, () => ({ content: [{ type: 'text', text: String(process.pid) }] }))
  server.connect(new (require('@modelcontextprotocol/sdk/server/stdio.js').StdioServerTransport)())`
const child = { command: process.execPath, args: ['-e', COUNTER], env: {}, cwd: import.meta.dirname }
const bench = createToolBench({ stdioServers: async () => ({ apart: child, shared: { ...child, shared: true } }) })
const scope = { project: { format: 1, name: 'bench' }, draft: false }
afterEach(() => bench.toolbox.close())

/** Each of its sessions counts its own calls, and gains a tool when `signIn` is called. */
async function serveCounter(options) {
  const counter = { starts: 0, beforeAnswer: async () => {} }
  const http = await serveMcp(() => {
    const server = new McpServer({ name: 'counter', version: '1' })
    let count = 0
    server.server.oninitialized = () => counter.starts++
    server.registerTool('count', {}, async () => {
      await counter.beforeAnswer()
      return { content: [{ type: 'text', text: String(++count) }] }
    })
    server.registerTool('signIn', {}, () => {
      server.registerTool('ordersOfAda', {}, () => ({ content: [] }))
      return { content: [] }
    })
    return server
  }, options)
  onTestFinished(http.close)
  return Object.assign(counter, { http, mcp: { kind: 'mcp', url: http.url } })
}

/** Starts a conversation. Each use of the result is one more run in it, which calls `count` and gives its answer. */
function customerOf(mcp) {
  const generate = async ({ messages }) => {
    const last = messages.at(-1)
    const parts =
      last.role === 'tool' ? textParts(textOf(last)) : [{ type: 'call', id: '', name: 'count', arguments: '{}' }]
    return { message: { role: 'assistant', parts }, finishReason: 'stop', usage: { inputTokens: 1, outputTokens: 1 } }
  }
  const conversation = new InMemoryConversation({
    project: { ...scope.project, agents: { desk: { tools: { mcp } } } },
    resolveModel: async () => ({ provider: 'test', name: 'test', generate }),
    tools: bench.toolbox.toolsFor(scope),
  })
  return async () => (await (await conversation.createRun({ agent: 'desk', message: 'Go' })).advance()).output
}

function poolFor(mcp, maxSessions, timing = {}) {
  const pool = new ServerPool({ ...TIMING, ...timing }, maxSessions)
  onTestFinished(() => pool.close())
  const within = (conversationId, work, projectId) =>
    bench.toolbox.explore({ ...scope, projectId }, { signal: new AbortController().signal, conversationId }, work)
  const call = (id, member = 'count', projectId) =>
    within(
      id,
      (use) => pool.calling(mcp, use, (server) => server.call({ member, args: {}, idempotencyKey: id }, use)),
      projectId,
    )
  return {
    call: async (...args) => (await call(...args)).content[0]?.text,
    names: async (id) => (await within(id, (use) => pool.offered(mcp, use))).map(({ name }) => name),
  }
}

describe("a conversation's session", () => {
  it('lasts through its runs and is no other conversation’s, with none spent on the list', async () => {
    const counter = await serveCounter()
    const [ada, bob] = [customerOf(counter.mcp), customerOf(counter.mcp)]
    expect([await ada(), await ada(), await bob(), await ada()]).toEqual(['1', '2', '1', '3'])
    expect(counter.starts).toBe(2)
  })

  it('is its own when many begin at once, and one for its parallel calls', async () => {
    const { call } = poolFor((await serveCounter()).mcp)
    const counts = await Promise.all(['a', 'b', 'c', 'd'].map((id) => Promise.all([call(id), call(id)])))
    expect(counts.map((pair) => pair.sort().join())).toEqual(['1,2', '1,2', '1,2', '1,2'])
  })

  it('shows the tools that it has gained to nobody else', async () => {
    const { call, names } = poolFor((await serveCounter()).mcp, undefined, { freshMs: 0 })
    await call('ada', 'signIn')
    expect(await names('ada')).toContain('ordersOfAda')
    expect(await names('bob')).toEqual(['count', 'signIn'])
  })

  it('is not needed for a server that issues no session id', async () => {
    const counter = await serveCounter({ isStateless: true })
    expect([await customerOf(counter.mcp)(), await customerOf(counter.mcp)()]).toEqual(['1', '1'])
    expect(counter.starts).toBe(1)
  })

  it.each([
    ['apart', ['1', '1', '2']],
    ['shared', ['1', '2', '3']],
  ])('over stdio is %s, as the operator says', { timeout: 30_000 }, async (server, counts) => {
    const [ada, bob] = [customerOf({ kind: 'mcp', server }), customerOf({ kind: 'mcp', server })]
    expect([await ada(), await bob(), await ada()]).toEqual(counts)
  })
})

describe('the limit on sessions', () => {
  it('closes the one that was used longest ago', async () => {
    const counter = await serveCounter()
    const { call } = poolFor(counter.mcp, { http: 2, stdio: 0 })
    for (const id of ['ada', 'bob', 'ada', 'cy']) await call(id)
    expect(counter.http.sessions.size).toBe(2)
    expect([await call('ada'), await call('bob')]).toEqual(['3', '1'])
  })

  it('ends a child before it starts the next', { timeout: 30_000 }, async () => {
    const { call } = poolFor({ kind: 'mcp', server: 'apart' }, { http: 0, stdio: 1 })
    const pid = Number(await call('ada', 'pid'))
    await call('bob')
    expect(() => process.kill(pid, 0)).toThrow('ESRCH')
  })

  it('makes calls take turns, and closes no session that is at work', async () => {
    const counter = await serveCounter()
    const open = []
    counter.beforeAnswer = async () => void open.push(counter.http.sessions.size)
    const { call } = poolFor(counter.mcp, { http: 2, stdio: 0 })
    expect(await Promise.all([...'abcdef'].map((id) => call(id)))).toEqual([...'111111'])
    expect(Math.max(...open)).toBeLessThanOrEqual(2)
  })

  it('keeps a session for another project', async () => {
    const counter = await serveCounter()
    const held = []
    counter.beforeAnswer = () => new Promise((resolve) => held.push(resolve))
    const { call } = poolFor(counter.mcp, { http: 3, stdio: 0 }, { roomWaitMs: 20 })
    const calls = []
    for (const who of ['ada', 'bob']) {
      calls.push(call(who))
      await vi.waitFor(() => expect(held).toHaveLength(calls.length), 5_000)
    }
    await expect(call('cy')).rejects.toThrow('was not asked')
    calls.push(call('dan', 'count', 'other'))
    await vi.waitFor(() => expect(held).toHaveLength(3), 5_000)
    for (const answer of held) answer()
    expect(await Promise.all(calls)).toEqual(['1', '1', '1'])
  })

  it('refuses a call that gets no turn, and says that it was not made', async () => {
    const counter = await serveCounter()
    const held = []
    counter.beforeAnswer = () => new Promise((resolve) => held.push(resolve))
    const { call, names } = poolFor(counter.mcp, { http: 1, stdio: 0 }, { roomWaitMs: 20 })
    await names('ada')
    const first = call('ada')
    await vi.waitFor(() => expect(held).toHaveLength(1), 5_000)
    expect(await names('bob')).toContain('count')
    await expect(call('bob')).rejects.toThrow('was not asked')
    held[0]()
    expect(await first).toBe('1')
  })
})
