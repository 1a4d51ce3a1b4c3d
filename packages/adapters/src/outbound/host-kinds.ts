import { isIP } from 'node:net'
import ipaddr from 'ipaddr.js'

/** A URL's host name without the brackets of an IPv6 address or the final dot of a name. */
export const bareHost = (hostname: string): string => hostname.replace(/^\[|\]$|\.$/g, '')

/** Whether a name or an address means this machine by its spelling alone. `0.0.0.0` does. */
export function isLoopbackHost(hostname: string): boolean {
  const host = bareHost(hostname)
  if (!isIP(host)) return /(^|\.)localhost$/.test(host)
  return ['loopback', 'unspecified'].includes(ipaddr.process(host.replace(/%.*/, '')).range())
}
