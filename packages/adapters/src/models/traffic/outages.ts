import { MODEL_TIMEOUT, type ModelError, QUEUED, RATE_LIMIT } from '@baton/engine'
import type { Failure } from '@baton/spec'
import { LRUCache } from 'lru-cache'

const DOWN_MS = 30_000
/** To find out that a silent provider is still down costs a customer minutes. */
const SILENT_MS = 5 * 60_000

const OF_PROVIDER = ['model-unreachable', 'model-quota']
const OF_MODEL = [
  MODEL_TIMEOUT,
  RATE_LIMIT,
  QUEUED,
  'model-auth',
  'model-not-found',
  'model-server-error',
  'model-cut-short',
  'model-bad-response',
]

/** The models that have just failed in a way that the next call would too. `provider` is any key that tells one. */
export class Outages {
  private readonly failures = new LRUCache<string, Failure>({ max: 1_000 })

  note(provider: string, model: string, { code, message, retryAfterMs = 0 }: ModelError): void {
    const ttl = Math.min(Math.max(code === MODEL_TIMEOUT ? SILENT_MS : DOWN_MS, retryAfterMs), SILENT_MS)
    if (OF_PROVIDER.includes(code)) this.failures.set(provider, { code, message }, { ttl })
    if (OF_MODEL.includes(code)) this.failures.set(provider + model, { code, message }, { ttl })
  }

  clear(provider: string, model: string): void {
    for (const key of [provider, provider + model]) this.failures.delete(key)
  }

  of(provider: string, model: string): Failure | undefined {
    return this.failures.get(provider) ?? this.failures.get(provider + model)
  }
}
