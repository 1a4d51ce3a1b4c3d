import type { IncomingHttpHeaders } from 'node:http'
import type { FastifyRequest } from 'fastify'
import ipaddr from 'ipaddr.js'

export const bearerOf = ({ authorization = '' }: IncomingHttpHeaders): string | undefined =>
  /^Bearer +(\S+)$/i.exec(authorization)?.[1]

/**
 * The network that a request comes from. Each trusted proxy has added one address to X-Forwarded-For; those before them
 * are the caller's own invention. One subscriber has a whole IPv6 /64.
 */
export function clientAddress(
  { headers, socket }: Pick<FastifyRequest, 'headers' | 'socket'>,
  proxies: number,
): string {
  const hops = [...(headers['x-forwarded-for']?.toString().split(',') ?? []), socket.remoteAddress ?? '']
  // Some proxies add the caller's port, which changes with each connection.
  const text = (hops.slice(-1 - proxies)[0] ?? '').trim().replace(/^\[(.+)\](?::\d+)?$|^([\d.]+):\d+$/, '$1$2')
  if (!ipaddr.isValid(text)) return 'unknown'
  const address = ipaddr.process(text)
  return address.toByteArray().slice(0, 8).join('.')
}
