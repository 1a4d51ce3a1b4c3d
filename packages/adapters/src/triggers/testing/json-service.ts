import type { IncomingMessage } from 'node:http'
import { buffer } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'
import { listen } from '../../testing/listen.ts'
import { openLine } from './line.ts'

type Answer = [status: number, body: object | Buffer]

async function readBody(request: IncomingMessage): Promise<string> {
  const [bytes, type = ''] = [await buffer(request), request.headers['content-type']]
  if (!type.startsWith('multipart/')) return bytes.toString()
  const fields: Record<string, unknown> = {}
  for (const [key, value] of await new Response(new Uint8Array(bytes), {
    headers: { 'content-type': type },
  }).formData()) {
    fields[key] = typeof value === 'string' ? value : { name: value.name, type: value.type, text: await value.text() }
  }
  return JSON.stringify(fields)
}

/** A JSON API behind a line. A form reaches it as JSON too, with a file as its name, type and text. */
export async function serveJson(answer: (request: IncomingMessage, body: string) => Answer | Promise<Answer>) {
  const server = await listen(async (request, response) => {
    const [status, body] = await answer(request, await readBody(request).catch(() => '{}'))
    if (Buffer.isBuffer(body)) return void response.writeHead(status).end(body)
    response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body))
  })
  const line = await openLine(Number(new URL(server.origin).port))
  return { line, close: () => server.close().then(line.close) }
}

export async function post(url: string, body: string, headers: Record<string, string>): Promise<number> {
  const response = await fetch(url, {
    method: 'POST',
    body,
    headers: { 'content-type': 'application/json', ...headers },
  })
  await response.body?.cancel()
  return response.status
}

/** As a service does, it tries again until it gets a 200. */
export async function deliver(...request: Parameters<typeof post>): Promise<void> {
  for (let tries = 0; (await post(...request).catch(() => 0)) !== 200; tries++) {
    if (tries > 300) throw new Error(`${request[0]} takes no delivery.`)
    await sleep(200)
  }
}
