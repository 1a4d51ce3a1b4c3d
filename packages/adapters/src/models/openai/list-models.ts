import { isRecord } from '@baton/spec'
import type { OutboundClient } from '../../outbound/outbound-client.ts'
import { parseJson } from '../../parse-json.ts'
import type { Provider } from '../provider.ts'
import { dialects } from './dialects.ts'
import { exchange } from './exchange.ts'
import { faults } from './faults.ts'
import { providerError } from './provider-error.ts'

const SILENCE_MS = 10_000

/** The names of a provider's models, in the server's order. Rejects with a ModelError. */
export function listModels(provider: Provider, outbound: OutboundClient): Promise<string[]> {
  const headers = dialects[provider.preset].listHeaders?.(provider.apiKey?.trim() ?? '')
  return exchange({ provider, outbound, headers, silenceMs: SILENCE_MS }, async ({ send }) => {
    const text = await (await send('/models')).text()
    const body = parseJson(text)
    // Ollama's `data` is null until a model has been pulled.
    const models = isRecord(body) ? (body.data === null ? [] : body.data) : body
    if (!Array.isArray(models)) throw providerError(provider, faults.foreign(provider, text))
    return [...new Set(models.flatMap((model) => (isRecord(model) && typeof model.id === 'string' ? model.id : [])))]
  })
}
