import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { startA2aServer } from '../../testing/a2a-server.ts'
import { listen } from '../../testing/listen.ts'
import { createToolBench } from '../../testing/tool-bench.ts'

const refund = (text, isFollowUp) =>
  isFollowUp
    ? { state: 'COMPLETED', artifacts: [[{ text: `Refunded ${text}` }]] }
    : { state: 'INPUT_REQUIRED', says: 'Which invoice?' }

async function setUp(answer, options = {}) {
  const server = await startA2aServer({ answer, ...options })
  const bench = createToolBench({ secrets: async () => [{ name: 'KEY', value: 'k3y-of-billing' }] })
  onTestFinished(() => bench.close().then(server.close))
  const toolWith = (keys) => ({ kind: 'a2a', url: server.url, ...keys })
  return {
    server,
    call: (task, keys = {}) => bench.call(toolWith(keys), { task }),
    send: (args, files) => bench.call(toolWith(), args, { files }),
    /** A later call of a conversation. */
    resume: (task, memo, signal = new AbortController().signal) =>
      bench.toolbox
        .toolsFor({ project: {} })
        .call(
          toolWith(),
          { task },
          { memo, signal, effect: (perform) => perform({ idempotencyKey: crypto.randomUUID() }) },
        ),
  }
}

describe.each([
  { version: '1.0', binding: 'JSONRPC' },
  { version: '1.0', binding: 'HTTP+JSON' },
  { version: '0.3', binding: 'JSONRPC' },
  { version: '0.3', binding: 'HTTP+JSON' },
])('an agent that speaks $version over $binding', (protocol) => {
  it('answers with a message', async () => {
    const { call } = await setUp((text) => ({ says: `Got ${text}` }), protocol)
    expect(await call('héllo')).toMatchObject({ output: 'Got héllo' })
  })

  it('gets only the files that the call names', async () => {
    const { send, server } = await setUp(() => ({ says: 'Seen' }), protocol)
    const files = ['a.png', 'b.png'].map((name, index) => ({
      name,
      mediaType: 'image/png',
      bytes: Buffer.from([index, 255]),
    }))
    await send({ task: 'Look', files: ['b.png'] }, files)
    const [, file, ...others] = server.received[0].parts
    expect([file.mediaType, [...file.content.value], others]).toEqual(['image/png', [1, 255], []])
  })

  it('asks a question, and the next call goes on with that task', async () => {
    const { call, resume, server } = await setUp(refund, protocol)
    const asked = await call('Refund me')
    expect(asked.output).toMatch(/Call this tool again.*Which invoice\?$/)
    const answered = await resume('INV-7', asked.writes.memo)
    expect(answered.output).toBe('Refunded INV-7')
    await resume('Another', answered.writes.memo)
    const [first, second, third] = server.received
    expect([second.taskId, second.contextId, third.contextId]).toEqual([first.taskId, first.contextId, first.contextId])
    expect(third.taskId).not.toBe(first.taskId)
  })

  it('gets a new task if it has forgotten the one that asked', async () => {
    const { resume, server } = await setUp(refund, protocol)
    expect((await resume('INV-7', { url: server.url, contextId: 'old', taskId: 'old' })).output).toContain(
      'Which invoice?',
    )
  })

  it('has its task cancelled when the call is', async () => {
    const { resume, server } = await setUp(() => ({ state: 'WORKING' }), protocol)
    const stop = new AbortController()
    const calling = resume('Go', undefined, stop.signal)
    await vi.waitFor(() => expect(server.received).toHaveLength(1), 5000)
    stop.abort(new Error('Cancelled'))
    await expect(calling).rejects.toThrow('Cancelled')
    expect(server.cancelled).toEqual([server.received[0].taskId])
  })
})

it('outlasts polls that fail for some seconds', async () => {
  let failures = 0
  const isDown = () => server.received.length > 0 && failures < 8 && ++failures > 0
  const { call, server } = await setUp(() => ({ state: 'COMPLETED', says: 'Done' }), { isDown })
  expect([(await call('Go')).output, failures, server.cancelled]).toEqual(['Done', 8, []])
})

it('gives up after a minute without an answer, and says that the task may have been done', async () => {
  vi.useFakeTimers({ toFake: ['Date'] })
  onTestFinished(() => vi.useRealTimers())
  const isDown = () => server.received.length > 0 && Boolean(vi.setSystemTime(Date.now() + 25_000))
  const { call, server } = await setUp(() => ({ state: 'COMPLETED', says: 'Done' }), { isDown })
  expect((await call('Go')).error.code).toBe('outcome-unknown')
})

it('cancels the task at the time-out, and says so in the trace', async () => {
  const { call, server } = await setUp(() => ({ state: 'WORKING', says: 'Adding up' }))
  const span = await call('Go', { timeoutSeconds: 1 })
  expect(span.error.code).toBe('timeout')
  expect(span.report.log.at(-1).text).toBe(`Task ${server.cancelled[0]}: canceled`)
})

it('lets only one of two parallel calls answer a question, and starts anew once the task has ended', async () => {
  const { call, resume } = await setUp(refund)
  const { memo } = (await call('Refund me')).writes
  const [first, second] = await Promise.all([resume('INV-7', memo), resume('INV-8', memo)])
  expect(first.output).toBe('Refunded INV-7')
  expect(second.output).toContain('Which invoice?')
  expect((await resume('INV-9', memo)).output).toContain('Which invoice?')
})

it.each([
  [{ says: 'Done' }, 'Done'],
  [{ says: 'Done', artifacts: [[{ text: 'Tot' }, { text: 'al' }], [{ text: '42' }]] }, 'Total\n\n42'],
  [{ artifacts: [[{ data: { total: 42 } }]] }, { total: 42 }],
  [
    { artifacts: [[{ text: 'See' }, { url: 'https://example.com/a', filename: 'a.pdf' }]] },
    'See\n[File a.pdf: https://example.com/a]',
  ],
  [{ artifacts: [[{ raw: '/9j/4AAQ', mediaType: 'image/jpeg' }]] }, '[The file file.jpg]'],
])('reads the result of a task: %j', async (reply, output) => {
  const { call } = await setUp(() => ({ state: 'COMPLETED', ...reply }))
  expect((await call('Go')).output).toEqual(output)
})

it('asks for the result type and reads the answer in it, but lets a question through', async () => {
  const resultType = { type: 'object', properties: { total: { type: 'number' } }, required: ['total'] }
  const { call, server } = await setUp((text) =>
    text.startsWith('Add') ? { says: '```json\n{"total": 42}\n```' } : refund(text),
  )
  expect((await call('Add', { resultType })).output).toEqual({ total: 42 })
  expect(server.received[0].text).toContain(JSON.stringify(resultType))
  expect((await call('Refund', { resultType })).output).toContain('Which invoice?')
})

it.each([
  ['FAILED', 'a2a-failed', 'The task of Billing Agent ended as failed. Because.'],
  ['REJECTED', 'a2a-failed', 'The task of Billing Agent ended as rejected. Because.'],
  ['AUTH_REQUIRED', 'a2a-auth-required', 'Billing Agent needs a sign-in before it can do this. Because.'],
])('fails with the reason of a task that is %s', async (state, code, message) => {
  const { call } = await setUp(() => ({ state, says: 'Because.' }))
  expect((await call('Go')).error).toEqual({ code, message })
})

it('sends its headers, and masks their secrets', async () => {
  const { call } = await setUp(() => ({ says: 'I know k3y-of-billing' }), { key: 'k3y-of-billing' })
  expect((await call('Go')).error.code).toBe('a2a-auth-required')
  expect((await call('Go', { headers: { 'X-Key': { secret: 'KEY' } } })).output).toBe('I know [secret KEY]')
})

it("takes the card's own URL, but no card of another agent, and no web page", async () => {
  const { call, server } = await setUp(() => ({ says: 'Hi' }), { version: '0.3' })
  const site = await listen((_request, response) => response.end('<html>'))
  onTestFinished(site.close)
  expect((await call('Go', { url: ` ${new URL(server.url).origin}/.well-known/agent-card.json ` })).output).toBe('Hi')
  for (const url of [`${server.url}-typo`, site.origin])
    expect((await call('Go', { url })).error.code).toBe('a2a-no-card')
})

it('says that a task may have begun if the connection breaks under its message', async () => {
  const { call, server } = await setUp(() => {
    void server.close()
    return { says: 'Done' }
  })
  expect((await call('Go')).error.code).toBe('outcome-unknown')
})

it('refuses an answer of more than 5 MB', async () => {
  const { call } = await setUp(() => ({ says: 'x'.repeat(5 * 1024 * 1024) }))
  expect((await call('Go')).error.code).toBe('too-large')
})
