import { ModelError } from '@baton/engine'
import { apiOf, isRecord, type ModelApi, parseJson } from '@baton/spec'
import type { OutboundClient } from '../../outbound/outbound-client.ts'
import { nameProvider, type Provider } from '../provider.ts'
import { exchange } from '../transport/exchange.ts'
import { faults } from '../transport/faults.ts'
import { providerError } from '../transport/provider-error.ts'

const SILENCE_MS = 10_000

const PATHS: Partial<Record<ModelApi, string>> = {
  anthropic: '/models?limit=1000',
  gemini: '/models?pageSize=1000',
  ollama: '/api/tags',
}

/** Most lists do not say what a model is for, but its name does. */
const NOT_FOR_CHAT =
  /embed|rerank|moderation|whisper|transcribe|tts|audio|realtime|image|imagen|dall-e|sora|veo|\bocr\b|\bbge\b/i

export interface ListedModel {
  name: string
  isForChat: boolean
  /** The vendor has named the day on which it stops. */
  isRetiring: boolean
}

function readEntry(entry: unknown): ListedModel[] {
  if (!isRecord(entry)) return []
  const { id = entry.name, supportedGenerationMethods: methods, shutdown_date, deprecation } = entry
  if (typeof id !== 'string') return []
  const isForChat = !NOT_FOR_CHAT.test(id) && (!Array.isArray(methods) || methods.includes('generateContent'))
  return [
    { name: methods ? id.replace(/^models\//, '') : id, isForChat, isRetiring: Boolean(shutdown_date || deprecation) },
  ]
}

/** A provider's models, in the server's order. Rejects with a ModelError. */
export async function listModels(provider: Provider, outbound: OutboundClient): Promise<ListedModel[]> {
  // Anthropic lists its models only in its own API.
  const api = provider.preset === 'anthropic' ? 'anthropic' : apiOf(provider)
  if (api === 'bedrock') {
    const remedy = 'Give the ID of a model or of an inference profile, as the Bedrock console shows it.'
    throw new ModelError('model-not-set', `${nameProvider(provider)} has no list of models. ${remedy}`)
  }
  return exchange({ provider, api, outbound, silenceMs: SILENCE_MS }, async ({ send }) => {
    const text = await (await send(PATHS[api] ?? '/models')).text()
    const body = parseJson(text)
    // Ollama's `data` is null until a model has been pulled.
    const entries = isRecord(body) ? (body.data === null ? [] : (body.data ?? body.models)) : body
    if (!Array.isArray(entries)) throw providerError(provider, faults.foreign(provider, text))
    return [...new Map(entries.flatMap(readEntry).map((model) => [model.name, model])).values()]
  })
}
