import * as z from 'zod'

const DEFAULT_PORTS: Record<string, string> = { 'http:': '80', 'https:': '443' }

/** Where a request goes. A URL is one. */
export interface Destination {
  hostname: string
  port: string
  protocol?: string
}

/**
 * A host as Baton keeps it: `api.example.com`, `*.example.com` or either with a port. It reads a pasted URL as its host.
 * Undefined if the text names none.
 */
export function parseHost(text: string): string | undefined {
  const [, wildcard = '', authority = ''] = /^(?:[a-z][a-z\d+.-]*:\/\/)?(\*\.)?([^/?#]*)/i.exec(text.trim()) ?? []
  const url = URL.canParse(`http://${authority}`) && new URL(`http://${authority}`)
  if (!url || url.username || url.password || /[*,;]/.test(url.hostname)) return undefined
  return `${wildcard}${url.hostname.replace(/\.$/, '')}${/:\d+$/.exec(authority)?.[0] ?? ''}`
}

export const HOST_RULE = 'Write a host such as api.example.com, *.example.com or 127.0.0.1:8080.'

export const hostsSchema = z.array(z.string().refine(parseHost, `This is not a host. ${HOST_RULE}`)).max(100)

/** A host without a port stands for all of its ports, and `*.example.com` does not cover `example.com` itself. */
export function allowsHost(hosts: readonly string[], { hostname, port, protocol = '' }: Destination): boolean {
  const name = hostname.toLowerCase().replace(/\.$/, '')
  return hosts.some((written) => {
    const [, allowed, allowedPort] = /^(.+?)(?::(\d+))?$/.exec(parseHost(written) ?? '') ?? []
    if (!allowed || (allowedPort && allowedPort !== (port || DEFAULT_PORTS[protocol]))) return false
    return allowed.startsWith('*.') ? name.endsWith(allowed.slice(1)) : name === allowed
  })
}
