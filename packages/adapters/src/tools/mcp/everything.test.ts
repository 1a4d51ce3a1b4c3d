import { afterAll, describe, expect, it, vi } from 'vitest'
import { createToolBench } from '../../testing/tool-bench.ts'
import { EVERYTHING, serveEverything } from './testing/everything.ts'

const http = await serveEverything()
const env = { API_TOKEN: 'tok-of-the-operator', PIN: '4711', LOG_LEVEL: 'info' }
const script = (code) => ({ command: process.execPath, args: ['-e', code], env, cwd: import.meta.dirname })
const servers = {
  fragile: script(`
    const server = new (require('@modelcontextprotocol/sdk/server/mcp.js').McpServer)({ name: 'x', version: '1' })
    server.registerTool('pid', {}, () => ({ content: [{ type: 'text', text: String(process.pid) }] }))
    server.registerTool('die', {}, () => process.exit(1))
    console.log('A banner, which is not JSON')
    server.connect(new (require('@modelcontextprotocol/sdk/server/stdio.js').StdioServerTransport)())`),
  everything: { ...EVERYTHING, env, cwd: '.' },
  crashes: script('console.error("Bad token", process.env.API_TOKEN)'),
  missing: { ...script(''), command: 'no-such-program' },
}
vi.stubEnv('BATON_SECRET_KEY', 'of-baton-itself')
const bench = createToolBench({ stdioServers: async () => servers })
afterAll(() => bench.close().then(http.close))

describe.each([
  ['Streamable HTTP', { kind: 'mcp', url: http.url }],
  ['stdio', { kind: 'mcp', server: 'everything' }],
])('over %s', (_, tool) => {
  const call = (member, args = {}, settings = {}) =>
    bench.call({ ...tool, include: { [member]: settings } }, args, { member })

  it('gives text, with bound inputs over what the model wrote', async () => {
    const span = await call('get-sum', { a: 1, b: 100 }, { name: 'add', inputs: { b: '2.0' } })
    expect(span).toMatchObject({ name: 'add', output: 'The sum of 1 and 2 is 3.' })
  })

  it('gives structured content as data, and holds it to a result type', async () => {
    const weather = (resultType) => call('get-structured-content', { location: 'Chicago' }, { resultType })
    expect((await weather()).output).toEqual({ temperature: 36, conditions: 'Light rain / drizzle', humidity: 82 })
    expect((await weather({ type: 'string' })).output).toContain('"temperature":36')
    expect((await weather({ type: 'object', required: ['wind'] })).error.code).toBe('wrong-type')
  })

  it('returns an image as a file, and passes no base64 on', async () => {
    const { output, files } = await call('get-tiny-image')
    expect([output, files]).toMatchObject([
      expect.stringMatching(/^.*\n\[The file image.png]\n.*$/),
      [{ mediaType: 'image/png' }],
    ])
    expect((await call('get-resource-links', { count: 1 })).output).toMatch(/\[Link: .*demo:\/\//)
    expect((await call('get-resource-reference')).output).toContain('This is a plaintext resource')
  })

  it('makes isError a failure', async () => {
    const { error } = await call('get-resource-reference', { resourceId: -1 })
    expect(error).toEqual({ code: 'tool-error', message: expect.stringContaining('Invalid resourceId') })
  })

  it('logs progress, and goes on after a time-out', async () => {
    const slow = (args, settings) => call('trigger-long-running-operation', args, settings)
    const { report } = await slow({ duration: 0.1, steps: 2 })
    expect(report.log).toContainEqual({ level: 'info', text: 'Progress: 1 of 2' })
    expect((await slow({ duration: 0.5, steps: 1 }, { timeoutSeconds: 0.05 })).error.code).toBe('timeout')
    expect((await call('echo', { message: 'hi' })).output).toBe('Echo: hi')
  })
})

it('has used one session for all of that', () => {
  expect(http.sessions.size).toBe(1)
})

it("gives a child none of Baton's environment, and masks the values of its own", async () => {
  const tool = { kind: 'mcp', server: 'everything', resultType: { type: 'object' } }
  const { output } = await bench.call(tool, {}, { member: 'get-env' })
  const { HOME, LOGNAME, PATH, SHELL, TERM, USER, __CF_USER_TEXT_ENCODING, ...others } = output
  expect(others).toEqual({ API_TOKEN: '[env API_TOKEN]', PIN: '[env PIN]', LOG_LEVEL: 'info' })
})

it('reports a child that dies in mid-call, and starts another for the next', async () => {
  const tool = { kind: 'mcp', server: 'fragile' }
  const { output: pid } = await bench.call(tool, {}, { member: 'pid' })
  const { error } = await bench.call(tool, {}, { member: 'die' })
  expect(error).toEqual({ code: 'outcome-unknown', message: expect.stringContaining('stopped before it answered') })
  await vi.waitFor(async () => {
    const { status, output } = await bench.call(tool, {}, { member: 'pid' })
    expect([status, output === pid]).toEqual(['completed', false])
  }, 20_000)
}, 30_000)

it('calls a tool that runs only as a task', async () => {
  const { output } = await bench.call(
    { kind: 'mcp', url: http.url },
    { topic: 'boots' },
    { member: 'simulate-research-query' },
  )
  expect(output).toContain('Research Report: boots')
}, 30_000)

it.each([
  ['crashes', 'stopped before it answered. It last printed:\nBad token [env API_TOKEN]'],
  ['missing', 'could not be started (ENOENT). Check its command, no-such-program'],
  ['everythin', 'Did you mean "everything"?'],
])('says why the server %s has no tools', async (server, reason) => {
  await expect(bench.call({ kind: 'mcp', server })).rejects.toThrow(reason)
})
