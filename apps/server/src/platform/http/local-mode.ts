import type { IncomingHttpHeaders } from 'node:http'
import { isIPv4 } from 'node:net'
import { OUTBOUND_MARK_HEADER } from '@baton/adapters'
import { BatonError } from '@baton/spec'
import type { FastifyRequest } from 'fastify'

declare module 'fastify' {
  interface FastifyContextConfig {
    /** The route's callers are admitted by the gate, which checks their origin too. */
    gated?: true
  }
}

/** The `config` of every route below `/p`. */
export const GATED = { gated: true } as const

export const isLoopback = (host: string): boolean =>
  ['localhost', '::1', '[::1]'].includes(host.toLowerCase()) || (isIPv4(host) && host.startsWith('127.'))

const isProxyHeader = (name: string): boolean =>
  name.startsWith('x-forwarded-') || ['forwarded', 'via', 'x-real-ip'].includes(name)

function refusal(headers: IncomingHttpHeaders, isAdminRoute: boolean): string | undefined {
  const { host = '', origin } = headers
  if (!isLoopback(host.replace(/:\d+$/, ''))) return 'answers only to localhost. Open it at 127.0.0.1 or localhost.'
  if (origin !== undefined && origin !== `http://${host}`) return 'does not answer pages of other sites.'
  if (Object.keys(headers).some(isProxyHeader)) return 'does not answer through a proxy or a tunnel. Call it directly.'
  if (isAdminRoute && OUTBOUND_MARK_HEADER.toLowerCase() in headers)
    return "does not let Baton's own calls reach its admin API."
  return undefined
}

export async function guardLocalMode(request: FastifyRequest): Promise<void> {
  const headers = request.routeOptions.config.gated ? { ...request.headers, origin: undefined } : request.headers
  const reason = refusal(headers, !request.routeOptions.url?.startsWith('/p/'))
  if (reason) throw new BatonError('forbidden', `Baton runs in local mode, and ${reason}`)
}
