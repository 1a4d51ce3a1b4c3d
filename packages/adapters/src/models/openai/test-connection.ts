import type { ModelRequest } from '@baton/spec'
import type { OutboundClient } from '../../outbound/outbound-client.ts'
import { nameSetting, type Provider } from '../provider.ts'
import { firstListedModel } from './first-listed-model.ts'
import { createOpenAiModel } from './openai-model.ts'
import { providerError } from './provider-error.ts'

/** A local server may have to load the model first. */
const TIMEOUT_MS = 30_000
const REQUEST: ModelRequest = { system: '', messages: [{ role: 'user', text: 'Say OK.' }], tools: [] }

/** Makes one tiny call, the way that a run would. Rejects with a ModelError. */
export async function testConnection(provider: Provider, outbound: OutboundClient): Promise<{ latencyMs: number }> {
  const name = provider.model || (await firstListedModel(provider, outbound))
  const model = createOpenAiModel({ provider, settings: { name, maxTokens: 16 }, outbound })
  const signal = AbortSignal.timeout(TIMEOUT_MS)
  const startedAt = performance.now()
  await model.generate(REQUEST, { signal, onText() {} }).catch((error) => {
    if (!signal.aborted) throw error
    throw providerError(provider, {
      code: 'model-timeout',
      what: `did not answer within ${TIMEOUT_MS / 1000} s`,
      remedy: `If it is still loading the model, try again. Otherwise check ${nameSetting(provider, 'baseUrl')}.`,
    })
  })
  return { latencyMs: Math.round(performance.now() - startedAt) }
}
