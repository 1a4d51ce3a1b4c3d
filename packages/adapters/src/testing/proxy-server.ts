import { once } from 'node:events'
import { createServer, type IncomingMessage, type RequestListener, request as send } from 'node:http'
import { createServer as createTlsServer } from 'node:https'
import { type AddressInfo, connect, type Socket } from 'node:net'
import { pipeline } from 'node:stream'
import { TEST_CERTIFICATE } from './test-certificate.ts'

export { TEST_CERTIFICATE }

interface ProxyOptions {
  /** `user:password`, without which it answers 407. */
  credentials?: string
  /** The status with which it answers every CONNECT. */
  refusesWith?: number
  speaksTls?: boolean
}

/** A forward proxy for which every host is 127.0.0.1. `seen` holds its request lines, such as `CONNECT example.com:443`. */
export async function startProxyServer({ credentials, refusesWith, speaksTls }: ProxyOptions = {}) {
  const seen: string[] = []
  const sockets = new Set<Socket>()
  const expected = credentials && `Basic ${Buffer.from(credentials).toString('base64')}`
  function admits({ method, url, headers }: IncomingMessage): boolean {
    seen.push(`${method} ${url}`)
    return !expected || headers['proxy-authorization'] === expected
  }

  const forward: RequestListener = (request, response) => {
    if (!admits(request)) return void response.writeHead(407, { 'proxy-authenticate': 'Basic' }).end('Sign in')
    const { port, pathname, search } = new URL(request.url ?? '')
    const { 'proxy-authorization': _, ...headers } = request.headers
    const target = { host: '127.0.0.1', port, path: pathname + search, method: request.method, headers, agent: false }
    const onward = send(target, (answer) =>
      pipeline(answer, response.writeHead(answer.statusCode ?? 502, answer.headers), () => {}),
    )
    request.pipe(onward).on('error', () => response.destroy())
  }
  const server = speaksTls ? createTlsServer(TEST_CERTIFICATE, forward) : createServer(forward)
  server.on('connection', (socket: Socket) => sockets.add(socket))
  server.on('connect', (request: IncomingMessage, client: Socket) => {
    const refusal = admits(request) ? refusesWith : 407
    if (refusal) return void client.on('error', () => {}).end(`HTTP/1.1 ${refusal} No\r\ncontent-length: 0\r\n\r\n`)
    const onward = connect(Number(request.url?.split(':').at(-1)), '127.0.0.1', () =>
      client.write('HTTP/1.1 200 OK\r\n\r\n'),
    )
    pipeline(client, onward, client, () => {})
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')

  const { port } = server.address() as AddressInfo
  return {
    origin: `${speaksTls ? 'https' : 'http'}://127.0.0.1:${port}`,
    port,
    seen,
    close: () =>
      new Promise<void>((resolve) => {
        server.close(() => resolve())
        for (const socket of sockets) socket.destroy()
      }),
  }
}
