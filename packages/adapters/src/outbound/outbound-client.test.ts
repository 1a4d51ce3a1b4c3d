import type { IncomingHttpHeaders } from 'node:http'
import { text } from 'node:stream/consumers'
import { expect, onTestFinished, test, vi } from 'vitest'
import { listen } from '../testing/listen.ts'
import { createOutboundClient, OUTBOUND_MARK_HEADER, type OutboundOptions } from './outbound-client.ts'

const LOOPBACK = { address: '127.0.0.1', family: 4 }
const refuseAll = () => 'a test address'

function client(options?: OutboundOptions) {
  const outbound = createOutboundClient(options)
  onTestFinished(outbound.close)
  return outbound
}

/** Answers `/307?to=URL` with that redirect, and anything else with "ok". */
async function site() {
  const seen: { method?: string; headers: IncomingHttpHeaders; body: string }[] = []
  const { origin, close } = await listen(async (request, response) => {
    seen.push({ method: request.method, headers: request.headers, body: await text(request) })
    const url = new URL(request.url ?? '', origin)
    const status = Number(url.pathname.slice(1))
    if (status) response.writeHead(status, { location: url.searchParams.get('to') ?? url.pathname })
    response.end('ok')
  })
  onTestFinished(close)
  return { origin, named: origin.replace('127.0.0.1', 'localhost'), seen }
}

test('marks every request, whatever the caller put in that header', async () => {
  const { origin, seen } = await site()
  const response = await client().fetch(origin, { headers: { [OUTBOUND_MARK_HEADER]: '' } })
  expect(await response.text()).toBe('ok')
  expect(seen[0]?.headers[OUTBOUND_MARK_HEADER]).toBe('1')
})

test.each(['127.0.0.1', '2130706433', '0x7f.1', '[::ffff:127.0.0.1]'])(
  'refuses the literal address %s',
  async (host) => {
    const { origin, seen } = await site()
    await expect(client({ addressRule: refuseAll }).fetch(origin.replace('127.0.0.1', host))).rejects.toMatchObject({
      code: 'address-refused',
      message: expect.stringContaining('is a test address'),
    })
    expect(seen).toEqual([])
  },
)

test('refuses a name if any of its addresses is refused', async () => {
  const { named, seen } = await site()
  const outbound = client({
    addressRule: (address) => (address === LOOPBACK.address ? undefined : refuseAll()),
    resolveHost: async () => [LOOPBACK, { address: '::ffff:127.0.0.1', family: 6 }],
  })
  await expect(outbound.fetch(named)).rejects.toThrow('localhost leads to ::ffff:127.0.0.1, which is a test address')
  expect(seen).toEqual([])
})

test('connects to the address that it checked, with no second look-up', async () => {
  const { origin, seen } = await site()
  const resolveHost = vi.fn(async () => [LOOPBACK])
  const addressRule = vi.fn(() => undefined)
  await client({ resolveHost, addressRule }).fetch(origin.replace('127.0.0.1', 'mock.localhost'))
  expect(resolveHost.mock.calls).toEqual([['mock.localhost']])
  expect(addressRule.mock.calls).toEqual([['127.0.0.1', 'mock.localhost']])
  expect(seen[0]?.headers.host).toMatch(/^mock\.localhost:/)
})

test('checks the target of a redirect', async () => {
  const [first, second] = [await site(), await site()]
  const outbound = client({ addressRule: () => (first.seen.length > 0 ? refuseAll() : undefined) })
  await expect(outbound.fetch(`${first.origin}/302?to=${second.origin}`)).rejects.toMatchObject({
    code: 'address-refused',
  })
  expect([first.seen.length, second.seen.length]).toEqual([1, 0])
})

test('keeps the method, the body and the credentials on a 307 within the origin', async () => {
  const { origin, seen } = await site()
  await client().fetch(`${origin}/307?to=/`, { method: 'post', body: 'hello', headers: { authorization: 'Bearer k' } })
  expect(seen[1]).toMatchObject({ method: 'POST', body: 'hello', headers: { authorization: 'Bearer k' } })
})

test('sends no credentials to another origin, nor back from it, and still marks the request', async () => {
  const [first, second] = [await site(), await site()]
  const headers = { authorization: 'secret', cookie: 'secret', 'x-anything': 'secret', accept: 'text/plain' }
  const url = `${first.origin}/302?to=${second.origin}/302?to=${first.origin}`
  await client().fetch(url, { method: 'POST', body: 'secret', headers })
  const later = [second.seen[0], first.seen[1]]
  const expected = { method: 'GET', headers: { accept: 'text/plain', [OUTBOUND_MARK_HEADER]: '1' } }
  expect(later).toMatchObject([expected, expected])
  expect(JSON.stringify(later)).not.toContain('secret')
})

test('does not pass a body on to another origin, and names that origin', async () => {
  const [first, second] = [await site(), await site()]
  const request = client().fetch(`${first.origin}/308?to=${second.origin}`, { method: 'POST', body: 'secret' })
  await expect(request).rejects.toThrow(`redirects to ${second.origin}`)
  expect(second.seen).toEqual([])
})

test('gives up on a loop of redirects', async () => {
  const { origin } = await site()
  await expect(client().fetch(`${origin}/302`)).rejects.toThrow('redirects more than 5 times')
})

test('speaks only http and https, also after a redirect', async () => {
  const { origin } = await site()
  await expect(client().fetch('data:,hi')).rejects.toMatchObject({ code: 'address-refused' })
  await expect(client().fetch(`${origin}/302?to=data:,hi`)).rejects.toMatchObject({ code: 'redirect-refused' })
})
