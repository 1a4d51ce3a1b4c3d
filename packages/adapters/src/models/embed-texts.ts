import { apiOf } from '@baton/spec'
import { APIError } from 'openai'
import * as z from 'zod'
import type { OutboundClient } from '../outbound/outbound-client.ts'
import type { Provider } from './provider.ts'
import { exchange } from './transport/exchange.ts'
import { faults } from './transport/faults.ts'
import { providerError } from './transport/provider-error.ts'
import { serverFault } from './transport/server-fault.ts'
import { apiRoot } from './transport/wire.ts'

const SILENCE_MS = 120_000

/** Their usual remedies speak of agents. */
const ABOUT_THE_MODEL = ['model-not-found', 'model-refused', 'context-overflow']
const REMEDY = "Check that the knowledge base names one of this provider's embedding models."

// Gemini leaves out an index of 0.
const answerSchema = z.object({
  data: z.array(z.object({ index: z.int().default(0), embedding: z.array(z.number()).min(1).max(16_000) })),
})

function toUnitLength(vector: number[]): number[] {
  const length = Math.hypot(...vector) || 1
  return vector.map((value) => Math.fround(value / length))
}

/** Gemini and Ollama embed below their OpenAI-compatible path, whichever API they chat in. */
function compatible(provider: Provider): Provider {
  const api = apiOf(provider)
  const url = URL.parse(provider.baseUrl)
  if (!url || (api !== 'gemini' && api !== 'ollama')) return provider
  return { ...provider, baseUrl: `${apiRoot(url, api)}/${api === 'gemini' ? 'openai' : 'v1'}${url.search}` }
}

export interface EmbedOptions {
  provider: Provider
  model: string
  outbound: OutboundClient
  signal?: AbortSignal
  silenceMs?: number
}

/** A vector of length 1 for each text, from an OpenAI-compatible `/embeddings`. Rejects with a ModelError. */
export function embedTexts(texts: string[], options: EmbedOptions): Promise<number[][]> {
  const { provider, model, silenceMs = SILENCE_MS } = options
  return exchange({ ...options, provider: compatible(provider), api: 'chat', silenceMs }, async ({ send }) => {
    const request = send('/embeddings', { model, input: texts, encoding_format: 'float' })
    const response = await request.catch((error) => {
      if (!(error instanceof APIError && error.status)) throw error
      const fault = serverFault(provider, { status: error.status, headers: error.headers, body: error.error, model })
      // llama.cpp answers 501 when it was started without embeddings.
      const isAboutModel = ABOUT_THE_MODEL.includes(fault.code) || error.status === 501
      throw providerError(provider, isAboutModel ? { ...fault, remedy: REMEDY, retryable: false } : fault)
    })
    const text = await response.text()
    // biome-ignore lint/style/noRestrictedGlobals: a vector is made of doubles, however many digits a server writes
    const data = answerSchema.safeParse(JSON.parse(text)).data?.data
    if (data?.length !== texts.length) throw providerError(provider, faults.foreign(provider, text))
    return data.toSorted((a, b) => a.index - b.index).map(({ embedding }) => toUnitLength(embedding))
  })
}
