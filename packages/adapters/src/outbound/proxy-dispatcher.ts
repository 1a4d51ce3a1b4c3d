import { isIP, type Socket } from 'node:net'
import { Agent, buildConnector, type Dispatcher, Pool } from 'undici'
import { checkedConnector, type ResolveHost } from './checked-connector.ts'
import { bareHost } from './host-kinds.ts'
import { ProxyError } from './proxy-error.ts'
import type { HttpProxy } from './proxy-settings.ts'
import { watchResponse } from './watch-response.ts'

/** The proxy answers a CONNECT only once it has looked the target up and connected to it. */
const TUNNEL_MS = 30_000

export interface ProxyDispatcherOptions {
  resolveHost: ResolveHost
  timeouts?: Pick<Pool.Options, 'headersTimeout' | 'bodyTimeout'>
}

/** The operator chose the proxy, so no address rule applies to it. */
function proxyConnector(proxy: HttpProxy, resolveHost: ResolveHost): buildConnector.connector {
  const connect = checkedConnector(() => undefined, resolveHost)
  // Left alone, undici would take the name for TLS from the Host header, which is the target's.
  const name = bareHost(proxy.url.hostname)
  const servername = isIP(name) ? undefined : name
  return (options, callback) =>
    connect({ ...options, servername }, (error, socket) =>
      error ? callback(ProxyError.unreachable(proxy, error), null) : callback(null, socket),
    )
}

/**
 * Sends http requests to a proxy in absolute form, and https requests through a CONNECT tunnel. undici's ProxyAgent would
 * tunnel http through an https proxy, which Squid refuses, and its errors do not tell the proxy's faults from the target's.
 */
export class ProxyDispatcher {
  private readonly toProxy: Pool
  private readonly tunnels: Agent
  private readonly signIn: Record<string, string>
  readonly dispatcher: Dispatcher

  constructor(
    private readonly proxy: HttpProxy,
    { resolveHost, timeouts }: ProxyDispatcherOptions,
  ) {
    const { url, credentials } = proxy
    this.signIn = credentials ? { 'proxy-authorization': `Basic ${Buffer.from(credentials).toString('base64')}` } : {}
    this.toProxy = new Pool(url.origin, { ...timeouts, connect: proxyConnector(proxy, resolveHost) })
    const startTls = buildConnector({})
    this.tunnels = new Agent({
      ...timeouts,
      connect: (target, callback) =>
        this.openTunnel(target)
          .then((httpSocket) => startTls({ ...target, httpSocket }, callback))
          .catch((error) => callback(error, null)),
    })
    this.dispatcher = this.tunnels.compose(
      (tunnel) => (request, handler) =>
        String(request.origin).startsWith('https:') ? tunnel(request, handler) : this.forward(request, handler),
    )
  }

  async destroy(): Promise<void> {
    await Promise.all([this.tunnels.destroy(), this.toProxy.destroy()])
  }

  private forward(request: Dispatcher.DispatchOptions, handler: Dispatcher.DispatchHandler): boolean {
    const { origin, host } = new URL(String(request.origin))
    // `fetch` gives its headers as an object, in the caller's own case.
    const given = Object.entries(request.headers ?? {}).filter(([name]) => !/^(host|proxy-authorization)$/i.test(name))
    const headers = { ...Object.fromEntries(given), host, ...this.signIn }
    // `fetch` would turn a 407 into an error that says nothing.
    const refusalOf = (status: number) => (status === 407 ? ProxyError.answered(this.proxy, status, host) : undefined)
    return this.toProxy.dispatch(
      { ...request, origin: this.proxy.url.origin, path: origin + request.path, headers },
      watchResponse(handler, { refusalOf }),
    )
  }

  private async openTunnel({ hostname, port }: buildConnector.Options): Promise<Socket> {
    const target = `${isIP(hostname) === 6 ? `[${hostname}]` : hostname}:${port || 443}`
    const request = { path: target, headers: { host: target, ...this.signIn }, headersTimeout: TUNNEL_MS }
    const { socket, statusCode } = await this.toProxy.connect(request).catch((error) => {
      if (error instanceof ProxyError) throw error
      throw error.code === 'UND_ERR_HEADERS_TIMEOUT'
        ? ProxyError.silent(this.proxy, target, TUNNEL_MS / 1000)
        : ProxyError.unreachable(this.proxy, error)
    })
    if (statusCode >= 200 && statusCode < 300) return socket as Socket
    socket.on('error', () => {}).destroy()
    throw ProxyError.answered(this.proxy, statusCode, target)
  }
}
