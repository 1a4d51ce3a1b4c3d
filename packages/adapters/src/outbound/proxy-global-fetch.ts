import { Agent, getGlobalDispatcher, setGlobalDispatcher } from 'undici'
import { resolveBySystem } from './checked-connector.ts'
import { ProxyError } from './proxy-error.ts'
import { ProxyRoutes } from './proxy-routes.ts'
import type { ProxyFor } from './proxy-settings.ts'
import { watchResponse } from './watch-response.ts'

/**
 * Makes the global `fetch` use the proxies, until the returned function is called. It is for addresses that the operator
 * gave, so no address rule applies. Only a process that Baton owns may call it, and never the SDK. Meanwhile, Node 20's
 * `fetch` gives a response's Set-Cookie headers joined into one.
 */
export function proxyGlobalFetch(proxyFor: ProxyFor, onFault?: (fault: ProxyError) => void): () => Promise<void> {
  const before = getGlobalDispatcher()
  const routes = new ProxyRoutes(proxyFor, { resolveHost: resolveBySystem })
  const onError = (error: Error) => error instanceof ProxyError && onFault?.(error)
  // Not `before`, which may belong to the older undici inside Node.
  const agent = new Agent()
  setGlobalDispatcher(
    agent.compose((direct) => (request, handler) => {
      const proxied = routes.unchecked(new URL(String(request.origin)))
      return proxied ? proxied.dispatch(request, watchResponse(handler, { onError })) : direct(request, handler)
    }),
  )
  return async () => {
    setGlobalDispatcher(before)
    await Promise.all([routes.destroy(), agent.destroy()])
  }
}
