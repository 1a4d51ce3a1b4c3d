import { lookup } from 'node:dns/promises'
import { BatonError } from '@baton/spec'
import { Agent, fetch } from 'undici'
import { type AddressRule, refuseLinkLocal } from './address-rule.ts'
import { checkedConnector, type ResolveHost } from './checked-connector.ts'
import { followRedirect, type Hop } from './follow-redirect.ts'

/** Set on every outbound request, so that Baton's admin API can refuse one that a project aims at it. */
export const OUTBOUND_MARK_HEADER = 'x-baton-outbound'

const MAX_REDIRECTS = 5
const REDIRECT_STATUSES = new Set([301, 302, 303, 307, 308])
/** A backstop. Callers set shorter time-outs through their signal, and word the failure themselves. */
const SILENCE_MS = 15 * 60_000

export interface OutboundRequest {
  method?: string
  headers?: RequestInit['headers']
  /** Not a stream, since a redirect may need it twice. */
  body?: string | Uint8Array
  signal?: AbortSignal | null
}

export interface OutboundClient {
  /** Like the global `fetch`, but rejects with a BatonError where an address or a redirect is refused. */
  fetch(url: string | URL, request?: OutboundRequest): Promise<Response>
  /** Ends every connection, with the requests that are still on them. */
  close(): Promise<void>
}

export interface OutboundOptions {
  /** Refuses more addresses. Link-local ones are refused whatever it says. */
  addressRule?: AddressRule
  resolveHost?: ResolveHost
}

/** The one way out of the process for HTTP. */
export function createOutboundClient(options: OutboundOptions = {}): OutboundClient {
  const { addressRule, resolveHost = (host) => lookup(host, { all: true }) } = options
  const dispatcher = new Agent({
    connect: checkedConnector((address) => refuseLinkLocal(address) ?? addressRule?.(address), resolveHost),
    headersTimeout: SILENCE_MS,
    bodyTimeout: SILENCE_MS,
  })

  async function send({ url, method, headers, body }: Hop, signal: OutboundRequest['signal']): Promise<Response> {
    if (!/^https?:$/.test(url.protocol)) {
      throw new BatonError('address-refused', `Baton does not open ${url.protocol} URLs. Use http or https.`)
    }
    headers.set(OUTBOUND_MARK_HEADER, '1')
    try {
      const response = await fetch(url, { method, headers: [...headers], body, signal, dispatcher, redirect: 'manual' })
      // The global Response is undici's too, but typed from the version inside Node.
      return response as unknown as Response
    } catch (error) {
      throw error instanceof TypeError && error.cause instanceof BatonError ? error.cause : error
    }
  }

  return {
    async fetch(url, { method = 'GET', headers, body, signal } = {}) {
      let hop: Hop = { url: new URL(url), method: method.toUpperCase(), headers: new Headers(headers), body }
      for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
        const response = await send(hop, signal)
        const location = REDIRECT_STATUSES.has(response.status) ? response.headers.get('location') : null
        if (location === null) return response
        await response.body?.cancel()
        hop = followRedirect(hop, response.status, location)
      }
      throw new BatonError(
        'redirect-refused',
        `${new URL(url).origin} redirects more than ${MAX_REDIRECTS} times. Check the address.`,
      )
    },
    close: () => dispatcher.destroy(),
  }
}
