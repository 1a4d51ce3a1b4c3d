import { once } from 'node:events'
import { createServer, type RequestListener } from 'node:http'
import type { AddressInfo } from 'node:net'

/** Serves a handler on a free loopback port. `close` also ends the requests that are still open. */
export async function listen(handler: RequestListener): Promise<{ origin: string; close(): Promise<void> }> {
  const server = createServer({ noDelay: true, keepAliveTimeout: 60_000 }, handler)
  await once(server.listen({ host: '127.0.0.1', port: 0, backlog: 4096 }), 'listening')
  return {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve())
        server.closeAllConnections()
      }),
  }
}
