import { readFileSync } from 'node:fs'
import type { Agent } from 'node:http'
import { type HttpProxy, ProxyError, urlWithCredentials } from '@baton/adapters'
import { HttpProxyAgent } from 'http-proxy-agent'
import { HttpsProxyAgent } from 'https-proxy-agent'

/** The SDK reads these files only for an agent that it makes itself. */
function tlsFile(suffix: string): Buffer | undefined {
  const path = process.env[`OTEL_EXPORTER_OTLP_TRACES_${suffix}`] || process.env[`OTEL_EXPORTER_OTLP_${suffix}`]
  return path ? readFileSync(path) : undefined
}

/** The agent factory for the HTTP exporters, which use `node:http`. */
export function proxyAgentFor(proxy: HttpProxy): (protocol: string) => Agent {
  const url = urlWithCredentials(proxy)
  return (protocol) => {
    if (protocol === 'http:') return new HttpProxyAgent(url, { keepAlive: true })
    const agent = new HttpsProxyAgent(url, { keepAlive: true })
    // What the constructor takes is for the connection to the proxy.
    const tls = { ca: tlsFile('CERTIFICATE'), cert: tlsFile('CLIENT_CERTIFICATE'), key: tlsFile('CLIENT_KEY') }
    Object.assign(agent.options, tls)
    return agent
  }
}

/**
 * The gRPC exporter takes no proxy option. Its library reads the process's lower-case variables by rules of its own, and
 * `grpc_proxy` and `no_grpc_proxy` before them, so the choice is handed over in those. An operator's own `grpc_proxy` stands.
 */
export function routeGrpc(collector: URL, proxy: HttpProxy | undefined): void {
  if (process.env.grpc_proxy) return
  if (proxy) process.env.grpc_proxy = urlWithCredentials(proxy).href
  // An empty list would fall back to `no_proxy`.
  process.env.no_grpc_proxy = proxy ? 'none.invalid' : collector.hostname.replace(/^\[|\]$/g, '')
}

/** Words a failed export that went through a proxy. The exporters cannot tell its refusals from the collector's. */
export function blameProxy(
  error: Error & { code?: unknown; syscall?: string },
  collector: URL,
  proxy: HttpProxy,
): Error {
  if (error.code === 407) return ProxyError.answered(proxy, 407, collector.host)
  const first = error instanceof AggregateError ? error.errors[0] : error
  if (['connect', 'getaddrinfo'].includes(first?.syscall)) return ProxyError.unreachable(proxy, error)
  const way = `The request for ${collector.host} went to the proxy in ${proxy.variable} (${proxy.url.host})`
  return new Error(`${way}, and failed: ${error.message || error.code}`)
}
