import { text } from 'node:stream/consumers'
import { gzipSync } from 'node:zlib'
import { expect, it, onTestFinished } from 'vitest'
import { listen } from '../testing/listen.ts'
import { createOutboundClient, OUTBOUND_MARK_HEADER } from './outbound-client.ts'

async function serve(options?) {
  const server = await listen(async (request, response) => {
    if (request.url === '/old') return response.writeHead(307, { location: '/new' }).end('Moved')
    const note = Buffer.from('5 €').toString('latin1')
    const answer = `${await text(request)} ${request.headers[OUTBOUND_MARK_HEADER]}`
    response.writeHead(200, { 'content-encoding': 'gzip', 'x-note': note }).end(gzipSync(answer))
  })
  const outbound = createOutboundClient({ env: {}, ...options })
  onTestFinished(async () => void (await Promise.all([outbound.close(), server.close()])))
  return () => outbound.request(`${server.origin}/old`, { method: 'POST', body: 'Olá' })
}

it('follows a redirect with a bare request, marks it, and reads an answer that is compressed unasked', async () => {
  const { status, body } = await (await serve())()
  expect([status, await text(body)]).toEqual([200, 'Olá 1'])
})

it('holds a bare request to the address rules', async () => {
  const post = await serve({ addressRule: () => 'is not allowed here' })
  await expect(post()).rejects.toMatchObject({ code: 'address-refused' })
})
