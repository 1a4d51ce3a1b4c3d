import type { AddressInfo } from 'node:net'
import { BatonError } from '@baton/spec'
import type { FastifyInstance } from 'fastify'

export interface Address {
  host: string
  /** 0 takes any free port. */
  port: number
}

/** How long an answer that is being sent may take once the server closes. An event stream would never end by itself. */
const LAST_ANSWERS_MS = 500

/** Starts listening, and returns the server's URL. */
export async function listen(app: FastifyInstance, { host, port }: Address): Promise<string> {
  try {
    await app.listen({ host, port })
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException
    if (syscall !== 'listen') throw error
    const cause = code === 'EADDRINUSE' ? 'another program is using it' : code
    throw new BatonError(
      'port-unavailable',
      `Cannot listen on port ${port} of ${host}: ${cause}. Choose another with --port.`,
    )
  }
  return `http://${host.includes(':') ? `[${host}]` : host}:${(app.server.address() as AddressInfo).port}`
}

export async function stopListening(app: FastifyInstance): Promise<void> {
  const timer = setTimeout(() => app.server.closeAllConnections(), LAST_ANSWERS_MS)
  await app.close()
  clearTimeout(timer)
}
