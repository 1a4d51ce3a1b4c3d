import { LRUCache } from 'lru-cache'
import type { ResolveHost } from './checked-connector.ts'

const PATIENCE_MS = 2_000
const SILENT_FOR_MS = 60_000

/**
 * Looks up the addresses of names that a proxy will look up again, and gives none for a name that does not resolve here.
 * Where outside DNS is dropped, a look-up hangs for many seconds on one of Node's few threads. So requests share one, stop
 * waiting for it, and do not start the next at once.
 */
export function briefLookup(resolveHost: ResolveHost): (host: string) => Promise<string[]> {
  const lookups = new LRUCache<string, Promise<string[]>>({ max: 1_000, ttl: SILENT_FOR_MS })
  return (host) => {
    const shared = lookups.get(host)
    if (shared) return shared
    const lookup = new Promise<string[]>((resolve) => {
      let isLate = false
      const timer = setTimeout(() => {
        isLate = true
        resolve([])
      }, PATIENCE_MS)
      void resolveHost(host)
        .catch(() => [])
        .then((found) => {
          clearTimeout(timer)
          const addresses = found.map(({ address }) => address)
          // A late answer is kept, so that a name that is always slow still gets checked.
          if (isLate) lookups.set(host, Promise.resolve(addresses))
          else lookups.delete(host)
          resolve(addresses)
        })
    })
    lookups.set(host, lookup)
    return lookup
  }
}
