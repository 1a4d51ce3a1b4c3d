import { isIP } from 'node:net'
import type { Dispatcher } from 'undici'
import type { AddressRule } from './address-rule.ts'
import { briefLookup } from './brief-lookup.ts'
import { refusal } from './checked-connector.ts'
import { bareHost, isLoopbackHost } from './host-kinds.ts'
import { ProxyDispatcher, type ProxyDispatcherOptions } from './proxy-dispatcher.ts'
import type { HttpProxy, ProxyFor } from './proxy-settings.ts'

/** Its list of domains is large, and is loaded only behind a proxy. */
const isPublicName = async (host: string) => (await import('./is-public-name.ts')).isPublicName(host)

/** Finds the way through a proxy for each URL that has one, and keeps the connections to the proxies. */
export class ProxyRoutes {
  private readonly dispatchers = new Map<HttpProxy, ProxyDispatcher>()
  private readonly lookUp: ReturnType<typeof briefLookup>

  constructor(
    private readonly proxyFor: ProxyFor,
    private readonly options: ProxyDispatcherOptions,
  ) {
    this.lookUp = briefLookup(options.resolveHost)
  }

  /** For a URL that the operator gave. Undefined if it is reached directly. */
  unchecked(url: URL): Dispatcher | undefined {
    const proxy = this.proxyFor(url)
    return proxy && this.through(proxy)
  }

  /**
   * Undefined if the URL is reached directly, where the socket checks the rule. A proxy makes its own connections, so for
   * one of those the rule is checked here, for every request, on what this machine can tell of the host.
   */
  async checked(url: URL, rule: AddressRule): Promise<Dispatcher | undefined> {
    const proxy = this.proxyFor(url)
    if (!proxy) return undefined
    const host = bareHost(url.hostname)
    const addresses = isIP(host) ? [host] : await this.lookUp(url.hostname)
    if (addresses.length > 0 && !this.proxyFor(url, addresses.every(isLoopbackHost))) return undefined

    const isUnknownAndPrivate = addresses.length === 0 && !(await isPublicName(host))
    for (const address of isUnknownAndPrivate ? [undefined] : addresses) {
      const refused = refusal(rule, host, address)
      if (refused) throw refused
    }
    return this.through(proxy)
  }

  async destroy(): Promise<void> {
    await Promise.all([...this.dispatchers.values()].map((dispatcher) => dispatcher.destroy()))
  }

  private through(proxy: HttpProxy): Dispatcher {
    const known = this.dispatchers.get(proxy) ?? new ProxyDispatcher(proxy, this.options)
    this.dispatchers.set(proxy, known)
    return known.dispatcher
  }
}
