import { text } from 'node:stream/consumers'
import { afterAll, describe, expect, it } from 'vitest'
import { listen } from '../../testing/listen.ts'
import { createToolBench } from '../../testing/tool-bench.ts'

const KEY = 'sk-live/0123456789'
const bench = createToolBench({ secrets: async () => [{ name: 'KEY', value: KEY, hosts: ['127.0.0.1'] }] })
const requests = []
const server = await listen(async (request, response) => {
  const { url, method, headers } = request
  requests.push({ url, method, headers, body: await text(request) })
  if (url === '/away') response.writeHead(302, { location: `${other.origin}/landed` }).end()
  else response.writeHead(200, { 'X-Answer': '42' }).end(JSON.stringify(requests.at(-1)))
})
const other = await listen((request, response) => response.end(String(requests.push({ url: request.url }))))
afterAll(() => Promise.all([bench.close(), server.close(), other.close()]))

const run = (body, { args, context, ...tool } = {}) =>
  bench.call(
    { kind: 'custom', code: `export default async function (args, { context, fetch }) {\n${body}\n}`, ...tool },
    args,
    { context },
  )

it('runs TypeScript, and gives logs and errors the user’s own line numbers', async () => {
  const code = `interface Args {
  n: number
}
enum Size { Small }
export default function ({ n }: Args): number {
  console.warn('got', { n }, Size.Small)
  if (n < 0) throw new RangeError('negative')
  return n * 2
}`
  expect(await bench.call({ kind: 'custom', code }, { n: 21 })).toMatchObject({
    output: 42,
    report: { log: [{ level: 'warn', text: 'Line 6: got {"n":21} 0' }] },
  })
  expect(await bench.call({ kind: 'custom', code }, { n: -1 })).toMatchObject({
    error: { code: 'code-error', message: 'RangeError: negative (line 7)' },
    report: { log: [{ level: 'warn' }] },
  })
})

it.each([
  'const all = []; for (;;) all.push("x".repeat(1e6) + all.length)',
  'const all = []; for (;;) all.push({ all })',
  'return new Uint8Array(2e8).length',
])('ends the memory bomb %j', async (body) => {
  expect((await run(body)).error.code).toBe('out-of-memory')
})

it('ends an endless loop at the time-out with what it printed, while other calls go on', async () => {
  await Promise.all([run('return 1'), run('return 1')])
  const endless = run('for (;;) console.log("again")', { timeoutSeconds: 3 })
  expect((await run('return 1')).output).toBe(1)
  const { error, report } = await endless
  expect([error.code, report.log.length]).toEqual(['timeout', 201])
})

it('shares nothing between calls', async () => {
  await run('globalThis.left = 1; Object.prototype.left = 1')
  expect((await run('return typeof left')).output).toBe('undefined')
})

it('keeps text whole, and the changes to the context', async () => {
  const odd = '👩🏽‍🚀 שלום \0 \uD800'
  const { output, writes } = await run('context.seen.push(args.odd); delete context.gone; return args.odd', {
    args: { odd },
    context: { seen: [], gone: 1, same: { a: 1 } },
  })
  expect([output, writes.context]).toEqual([odd, { set: { seen: [odd] }, removed: ['gone'] }])
})

describe('fetch', () => {
  const hosts = [new URL(server.origin).host]

  it('sends a secret that the code never sees, with an idempotency key', async () => {
    const { output, report } = await run(
      `const headers = new Headers({ Authorization: { secret: 'KEY', prefix: 'Bearer ' } })
      const response = await fetch('${server.origin}/pay', { method: 'POST', headers, body: new URLSearchParams({ a: 1 }) })
      const echo = await response.json()
      return [response.ok, response.headers.get('x-answer'), [...echo.headers.authorization].join(' ')]`,
      { hosts },
    )
    expect(requests.at(-1)).toMatchObject({
      body: 'a=1',
      headers: { authorization: `Bearer ${KEY}`, 'idempotency-key': expect.stringMatching(/:a\.t1-0:1$/) },
    })
    expect(output).toEqual([true, '42', [...'Bearer [secret KEY]'].join(' ')])
    expect(report.log).toEqual([{ level: 'request', text: `POST ${server.origin}/pay → 200` }])
  })

  it('sends each value of a header that is appended to', async () => {
    const appending = (first) => `const headers = new Headers({ Accept: ${first} })
      headers.append('accept', 'text/csv')
      await fetch('${server.origin}/pay', { headers })`
    await run(appending("'text/plain'"), { hosts })
    expect(requests.at(-1).headers.accept).toBe('text/plain, text/csv')
    expect((await run(appending("{ secret: 'KEY' }"), { hosts })).error.message).toContain('the only value')
  })

  it.each([`${other.origin}/landed`, `${server.origin}/away`])('reaches only its hosts, from %s', async (url) => {
    expect((await run(`await fetch('${url}')`, { hosts })).error.message).toMatch(/may reach only .* \(line 2\)/)
    expect(requests.map((request) => request.url)).not.toContain('/landed')
  })

  it('keeps a secret from a host that it is not bound to', async () => {
    const url = other.origin.replace('127.0.0.1', 'localhost')
    const { error } = await run(`await fetch('${url}', { headers: { key: { secret: 'KEY' } } })`, {
      hosts: ['localhost'],
    })
    expect(error.message).toContain('KEY may be sent only to 127.0.0.1')
  })
})
