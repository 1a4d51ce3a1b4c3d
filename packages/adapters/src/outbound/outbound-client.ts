import type { Socket } from 'node:net'
import { BatonError } from '@baton/spec'
import { Agent, fetch } from 'undici'
import { type AddressRule, refuseLinkLocal, refusePrivate } from './address-rule.ts'
import { checkedConnector, checkedSocket, type ResolveHost, resolveBySystem } from './checked-connector.ts'
import { followRedirect, type Hop } from './follow-redirect.ts'
import { ProxyRoutes } from './proxy-routes.ts'
import { proxySettings } from './proxy-settings.ts'

export { type AddressRule, refusePrivateExcept } from './address-rule.ts'
export { ProxyError } from './proxy-error.ts'
export { proxyGlobalFetch } from './proxy-global-fetch.ts'
export { type HttpProxy, type ProxyFor, proxySettings, urlWithCredentials } from './proxy-settings.ts'

/** Set on every outbound request, so that Baton's admin API can refuse one that a project aims at it. */
export const OUTBOUND_MARK_HEADER = 'x-baton-outbound'

const MAX_REDIRECTS = 5
const REDIRECT_STATUSES = new Set([301, 302, 303, 307, 308])
/** A backstop. Callers set shorter time-outs through their signal, and word the failure themselves. */
const SILENCE_MS = 15 * 60_000
const timeouts = { headersTimeout: SILENCE_MS, bodyTimeout: SILENCE_MS }

export interface OutboundRequest {
  method?: string
  headers?: RequestInit['headers']
  /** Not a stream, since a redirect may need it twice. */
  body?: string | Uint8Array
  signal?: AbortSignal | null
  /** Throws to refuse a redirect. */
  allow?(url: URL): void
  /** For an address that a model chose: it must be on the public internet. */
  publicOnly?: boolean
}

export interface OutboundClient {
  /** Like the global `fetch`, but rejects with a BatonError where an address or a redirect is refused, or the proxy fails. */
  fetch(url: string | URL, request?: OutboundRequest): Promise<Response>
  /** For a database's or a broker's driver, which calls its `connect(port, host)` and ends it. The same rules hold, but no proxy is used. */
  socket(): Socket
  /** Ends every HTTP connection, with the requests that are still on them. */
  close(): Promise<void>
}

export interface OutboundOptions {
  /** Refuses more addresses. Link-local ones are refused whatever it says. */
  addressRule?: AddressRule
  /** What `publicOnly` refuses. */
  publicRule?: AddressRule
  resolveHost?: ResolveHost
  /** Holds the proxy variables, which are read at the first request. By default the process's own. */
  env?: NodeJS.ProcessEnv
}

/** The one way out of the process. */
export function createOutboundClient(options: OutboundOptions = {}): OutboundClient {
  const { addressRule, publicRule = refusePrivate, resolveHost = resolveBySystem } = options
  const rule: AddressRule = (address, host) => refuseLinkLocal(address) ?? addressRule?.(address, host)
  // One for each rule, since a connection that is kept open is not checked again.
  const dispatcherFor = (check: AddressRule) =>
    new Agent({ connect: checkedConnector(check, resolveHost), ...timeouts })
  const toAny = dispatcherFor(rule)
  const publicOnlyRule: AddressRule = (address, host) => rule(address, host) ?? publicRule(address)
  const toPublic = dispatcherFor(publicOnlyRule)

  /** Null once it is known that there is no proxy. */
  let routes: ProxyRoutes | null | undefined
  let isClosed = false
  function proxyRoutes(): ProxyRoutes | null {
    if (routes !== undefined) return routes
    const proxyFor = proxySettings(options.env ?? process.env)
    routes = proxyFor ? new ProxyRoutes(proxyFor, { resolveHost, timeouts }) : null
    return routes
  }

  async function send({ url, method, headers, body }: Hop, { signal, publicOnly }: OutboundRequest): Promise<Response> {
    if (!/^https?:$/.test(url.protocol)) {
      throw new BatonError('address-refused', `Baton does not open ${url.protocol} URLs. Use http or https.`)
    }
    headers.set(OUTBOUND_MARK_HEADER, '1')
    const proxies = proxyRoutes()
    const proxied = proxies && (await proxies.checked(url, publicOnly ? publicOnlyRule : rule))
    // After `close`, the direct dispatchers refuse the request, where a proxy's might be opened anew.
    const dispatcher = (!isClosed && proxied) || (publicOnly ? toPublic : toAny)
    try {
      const response = await fetch(url, { method, headers: [...headers], body, signal, dispatcher, redirect: 'manual' })
      // The global Response is undici's too, but typed from the version inside Node.
      return response as unknown as Response
    } catch (error) {
      throw error instanceof TypeError && error.cause instanceof BatonError ? error.cause : error
    }
  }

  return {
    async fetch(url, request = {}) {
      const { method = 'GET', headers, body } = request
      let hop: Hop = { url: new URL(url), method: method.toUpperCase(), headers: new Headers(headers), body }
      for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
        const response = await send(hop, request)
        const location = REDIRECT_STATUSES.has(response.status) ? response.headers.get('location') : null
        if (location === null) return response
        await response.body?.cancel()
        hop = followRedirect(hop, response.status, location)
        request.allow?.(hop.url)
      }
      throw new BatonError(
        'redirect-refused',
        `${new URL(url).origin} redirects more than ${MAX_REDIRECTS} times. Check the address.`,
      )
    },
    socket: () => checkedSocket(rule, resolveHost),
    async close() {
      isClosed = true
      await Promise.all([toAny.destroy(), toPublic.destroy(), routes?.destroy()])
    },
  }
}
