import type { IncomingHttpHeaders } from 'node:http'
import { text } from 'node:stream/consumers'
import type { ConnectionAuth, ConnectionTool, HttpConnection, HttpOperation } from '@baton/spec'
import { afterAll, beforeEach, expect, test } from 'vitest'
import { createToolBench, listen } from '../../testing/index.ts'

const KEY = 'k3y/of+the=shop'
const seen: { line: string; headers: IncomingHttpHeaders; body: string }[] = []
let reply: { status?: number; headers?: Record<string, string>; body?: string } | undefined

const serve = () =>
  listen(async (request, response) => {
    if (request.url === '/token') {
      const token = { access_token: 'the-access-token', token_type: 'Bearer' }
      return void response.setHeader('content-type', 'application/json').end(JSON.stringify(token))
    }
    seen.push({ line: `${request.method} ${request.url}`, headers: request.headers, body: await text(request) })
    const { status = 200, headers, body = '' } = reply ?? { body: JSON.stringify(seen.at(-1)) }
    response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(body)
  })
const [live, staging] = [await serve(), await serve()]
const hostOf = ({ origin }: typeof live) => new URL(origin).host
const bench = createToolBench({
  secrets: async () => [
    { name: 'KEY', value: KEY, hosts: [hostOf(live)] },
    { name: 'TEST_KEY', value: 'key-for-staging', hosts: [hostOf(staging)] },
  ],
})
afterAll(() => Promise.all([bench.close(), live.close(), staging.close()]))
beforeEach(() => {
  seen.length = 0
  reply = undefined
})

const secret = { secret: 'KEY' }
const optional = (properties: Record<string, unknown>) => ({ type: 'object', properties })

function call(
  operation: HttpOperation,
  args: unknown = {},
  {
    draft: isDraft,
    inputs,
    ...changes
  }: { draft?: boolean; connection?: Partial<HttpConnection> } & Partial<Pick<ConnectionTool, 'inputs'>> = {},
) {
  const shop: HttpConnection = {
    kind: 'http',
    url: `${live.origin}/v1/`,
    operations: { operation },
    ...changes.connection,
  }
  const tool: ConnectionTool = { kind: 'connection', connection: 'shop', operation: 'operation', inputs }
  return bench.call(tool, args, { project: { connections: { shop } }, draft: isDraft })
}

test('each argument goes to its place, as text', async () => {
  const operation: HttpOperation = {
    method: 'POST',
    path: '/orders/{id}/notes?lang=en&q={q}',
    queryParameters: optional({ id: {}, 'filter[state]': {} }),
    headerParameters: optional({ 'X-Reason': {} }),
    headers: { 'X-Fixed': 'yes' },
    body: optional({ text: {}, extra: { type: 'object' }, due: { type: ['string', 'null'] } }),
  }
  const body = { text: '"}{id}', extra: { any: [1] }, due: null }
  const args = { id: 'a b?c#{q}$&é', q: 'x/y&lang=de', id2: 0, filter_state: false, 'X-Reason': 'late', body }
  await call(operation, args)
  expect(seen).toMatchObject([
    {
      line: 'POST /v1/orders/a%20b%3Fc%23%7Bq%7D%24%26%C3%A9/notes?lang=en&q=x%2Fy%26lang%3Dde&id=0&filter%5Bstate%5D=false',
      headers: { 'x-reason': 'late', 'x-fixed': 'yes', 'idempotency-key': expect.any(String) },
      body: JSON.stringify(body),
    },
  ])
})

test.each([
  ...['', ' ', '.', '..', '.. ', '..;x', '../admin', '/', 'a/b', '//127.0.0.1', '..\\admin', '.\t.', 'a\nb'],
  ...['%2e', '%2E%2e', '.%2e', '%2f', 'a%5Cb', '%252e%252e', '%25252f', '%00', '%zz%2f', '．．', 'a／b'],
])('%j cannot be a part of a path', async (id) => {
  const { error } = await call({ method: 'DELETE', path: '/orders/{id}' }, { id })
  expect(error).toMatchObject({ code: 'invalid-arguments', message: expect.stringContaining('"id" is one part') })
  expect(seen).toEqual([])
})

test.each([
  ['@127.0.0.1', '%40127.0.0.1'],
  ['100%', '100%25'],
  ['v1..v2', 'v1..v2'],
  ['.env', '.env'],
  ['\ud800', '%EF%BF%BD'],
])('%j stays within its segment', async (id, sent) => {
  await call({ path: '{id}' }, { id }, { connection: { url: live.origin } })
  expect(seen[0]?.line).toBe(`GET /${sent}`)
})

test('an optional argument that is unset is left out, but a bound one never is', async () => {
  const operation: HttpOperation = {
    method: 'POST',
    queryParameters: optional({ a: {}, b: {}, c: {}, customer: {} }),
    headerParameters: optional({ d: {} }),
    body: optional({}),
    optionalBody: true,
  }
  await call(operation, { a: null, b: '', d: '' }, { inputs: { customer: '""' } })
  expect(seen).toMatchObject([{ line: 'POST /v1/?customer=', body: '' }])
  expect(Object.keys(seen[0]?.headers ?? {})).not.toContain('d')
})

test('lists and records follow their styles, and cannot stand in for another parameter', async () => {
  const operation: HttpOperation = {
    path: '/find?fixed=1',
    queryParameters: optional({ a: {}, b: {}, c: {}, d: {}, e: {}, owner: {} }),
    queryStyles: { b: 'comma', d: 'flat', e: 'json' },
  }
  const args = { a: [1, 2], b: [1, 2], c: { x: 1 }, d: { y: 1, fixed: 2, owner: 'them' }, e: { z: 1 } }
  await call(operation, args, { inputs: { owner: '"me"' } })
  expect(decodeURIComponent(seen[0]?.line ?? '')).toBe(
    'GET /v1/find?fixed=1&a=1&a=2&b=1,2&c[x]=1&y=1&e={"z":1}&owner=me',
  )
})

test('a field that the body does not list, and a header with a line break, are refused', async () => {
  const operation: HttpOperation = {
    method: 'PUT',
    body: optional({ note: {} }),
    headerParameters: optional({ h: {} }),
  }
  expect((await call(operation, { body: { refunded: true } })).error?.message).toContain(
    'not have the field "refunded"',
  )
  expect((await call(operation, { body: {}, h: 'a\r\nHost: b' })).error?.code).toBe('invalid-header')
  expect(seen).toEqual([])
})

test.each([
  ['application/x-www-form-urlencoded', { a: 'b&c', d: { e: 1 } }, /^a=b%26c&d%5Be%5D=1$/],
  ['multipart/form-data', { a: 'b' }, /name="a"\r\n\r\nb\r\n/],
  ['application/x-ndjson', '{}\n{}', /^{}\n{}$/],
  ['application/xml', '<a/>', /^<a\/>$/],
])('a body is sent as %s', async (contentType, body, sent) => {
  const connection = { headers: { 'Content-Type': 'application/json' } }
  await call({ method: 'POST', body: {}, contentType }, { body }, { connection })
  expect(seen[0]?.body).toMatch(sent)
  expect(seen[0]?.headers['content-type']).toContain(contentType)
})

const basic = (pair: string) => ({ headers: { authorization: `Basic ${btoa(pair)}` } })
const oauth = {
  grant: 'clientCredentials',
  tokenUrl: `${live.origin}/token`,
  clientId: 'c',
  clientSecret: secret,
} as const

test.each<[ConnectionAuth, object, string]>([
  [{ kind: 'apiKey', key: secret }, { headers: { 'x-api-key': KEY } }, KEY],
  [{ kind: 'apiKey', in: 'query', name: 'k', key: secret }, { line: `GET /v1/?k=${encodeURIComponent(KEY)}` }, 'k3y'],
  [{ kind: 'bearer', token: secret }, { headers: { authorization: `Bearer ${KEY}` } }, KEY],
  [{ kind: 'basic', user: 'ann', password: secret }, basic(`ann:${KEY}`), btoa(`ann:${KEY}`).slice(0, 16)],
  [{ kind: 'basic', password: secret }, basic(`${KEY}:`), btoa(KEY).slice(0, 16)],
  [{ kind: 'oauth', oauth }, { headers: { authorization: 'Bearer the-access-token' } }, 'the-access-token'],
])('signs in with %j, and keeps it out of the span', async (auth, sent, hidden) => {
  const span = await call({}, {}, { connection: { auth } })
  expect(seen).toMatchObject([sent])
  expect(span.status).toBe('completed')
  expect(JSON.stringify(span)).not.toContain(hidden)
})

test("a draft goes to the test system, and the live system's credentials do not", async () => {
  const auth: ConnectionAuth = { kind: 'bearer', token: secret }
  const draft = { url: staging.origin, auth: { ...auth, token: { secret: 'TEST_KEY' } } }
  await call({}, {}, { connection: { auth, draft }, draft: true })
  await call({}, {}, { connection: { auth, draft } })
  await call({}, {}, { connection: { auth: { kind: 'oauth', oauth }, draft: { url: staging.origin } }, draft: true })
  const refused = await call({}, {}, { connection: { auth, draft: { url: staging.origin } }, draft: true })
  expect(refused.error?.code).toBe('secret-host')
  expect(seen.map(({ headers }) => [headers.host, headers.authorization])).toEqual([
    [hostOf(staging), 'Bearer key-for-staging'],
    [hostOf(live), `Bearer ${KEY}`],
    [hostOf(staging), undefined],
  ])
})

test('a redirect to another host is not followed', async () => {
  reply = { status: 302, headers: { location: staging.origin } }
  expect((await call({})).error?.code).toBe('redirect-refused')
  expect(seen).toHaveLength(1)
})

test('any status but 2xx is a failure that says what the server said', async () => {
  reply = { status: 429, headers: { 'retry-after': '7' }, body: '{"error":"Slow down"}' }
  expect((await call({ path: '/orders' })).error).toEqual({
    code: 'http-status',
    message: 'GET /orders failed with status 429 Too Many Requests (Retry-After: 7): {"error":"Slow down"}',
  })
})

test.each([
  [
    { body: '\uFEFF{"id":9007199254740993,"n":[1.5,"x 9007199254740993"]}' },
    { id: '9007199254740993', n: [1.5, 'x 9007199254740993'] },
  ],
  [{ body: '{"broken' }, '{"broken'],
  [{ status: 204 }, { status: 204 }],
  [
    { body: '%PDF', headers: { 'content-type': 'application/pdf' } },
    expect.objectContaining({ contentType: 'application/pdf' }),
  ],
])('the answer %j is read', async (answer, output) => {
  reply = answer
  expect((await call({})).output).toEqual(output)
})
