import type { RequestListener } from 'node:http'
import { text } from 'node:stream/consumers'
import { expect, it, onTestFinished } from 'vitest'
import { createToolBench, listen } from '../testing/index.ts'

/** A shop that gives out a new token each time, and keeps the lines of its other requests. */
async function setUp(answer: RequestListener, token: object = { token_type: 'Bearer' }) {
  const lines: string[] = []
  const shop = await listen(async (request, response) => {
    await text(request)
    if (request.url === '/token')
      return void response.end(JSON.stringify({ access_token: crypto.randomUUID(), ...token }))
    lines.push(`${request.method} ${request.url}`)
    answer(request, response)
  })
  const bench = createToolBench({ secrets: async () => [{ name: 'CLIENT', value: 'the-client-secret' }] })
  onTestFinished(() => bench.close().then(shop.close))
  const clientSecret = { secret: 'CLIENT' }
  const oauth = { grant: 'clientCredentials', tokenUrl: `${shop.origin}/token`, clientId: 'c', clientSecret }
  function call(method: string, auth = { kind: 'none' }) {
    const connections = {
      shop: { kind: 'http', url: shop.origin, auth, operations: { pay: { method, path: '/pay' } } },
    }
    return bench.call({ kind: 'connection', connection: 'shop', operation: 'pay' }, {}, { project: { connections } })
  }
  return { shop, bench, lines, call, auth: { kind: 'oauth', oauth } }
}

it('says that a write may have happened if its connection breaks, and not if there was none', async () => {
  const { call, bench, shop } = await setUp((request) => request.socket.destroy())
  const caution = expect.stringContaining('may have taken effect')
  expect((await call('POST')).error).toEqual({ code: 'outcome-unknown', message: caution })
  const code = `export default () => fetch('${shop.origin}', { method: 'DELETE' })`
  expect((await bench.call({ kind: 'custom', code, hosts: ['127.0.0.1'] })).error?.message).toEqual(caution)
  expect((await call('GET')).error?.code).toBe('unreachable')
  await shop.close()
  expect((await call('POST')).error?.code).toBe('unreachable')
})

it.each<[string, RequestListener]>([
  ['breaks off', (_, response) => response.writeHead(201).write('{', () => response.destroy())],
  [
    'is not compressed as it says',
    (_, response) => response.writeHead(201, { 'content-encoding': 'gzip' }).end('plain text'),
  ],
])('does not fail a write that succeeded, though its answer %s', async (_, answer) => {
  const { call } = await setUp(answer)
  const why = expect.stringMatching(/The answer of http.* could not be read/)
  expect((await call('POST')).output).toEqual({ status: 201, note: why })
  expect((await call('GET')).error?.message).toEqual(why)
})

it('does not send a write again for a 401 of the page that it redirects to', async () => {
  const { call, lines, auth } = await setUp(({ method }, response) =>
    method === 'POST' ? response.writeHead(303, { location: '/receipt' }).end() : response.writeHead(401).end(),
  )
  await call('POST', auth)
  expect(lines).toEqual(['POST /pay', 'GET /receipt'])
})

it('says that a write may have happened if its redirect is refused', async () => {
  const other = await listen((_, response) => response.end())
  onTestFinished(other.close)
  const { call } = await setUp((_, response) => response.writeHead(303, { location: other.origin }).end())
  expect((await call('POST')).error?.message).toMatch(/redirects to .*may have taken effect/s)
})

it.each([{}, { token_type: 'bot' }, { token_type: 'bearer', scope: ['a'], refresh_token: null, expires_in: null }])(
  'signs in with a token that comes with %j',
  async (token) => {
    const { call, auth } = await setUp(({ headers }, response) => response.end(headers.authorization), token)
    expect((await call('GET', auth)).output).toBe('Bearer [OAuth token]')
  },
)
