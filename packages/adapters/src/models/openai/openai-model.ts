import type { Model } from '@baton/engine'
import { LIMITS } from '@baton/spec'
import { APIError } from 'openai'
import type { OutboundClient } from '../../outbound/outbound-client.ts'
import type { Provider } from '../provider.ts'
import { exchange } from './exchange.ts'
import { faults } from './faults.ts'
import { providerError } from './provider-error.ts'
import { readChunks } from './read-chunks.ts'
import { type NamedModelSettings, requestBody } from './request-body.ts'
import { ResponseAccumulator } from './response-accumulator.ts'

/** A reasoning model, or a local one reading a long prompt, can be silent for minutes. */
const SILENCE_MS = 5 * 60_000
/** Only the usage is still to come after the finish. */
const AFTER_FINISH_MS = 2_000

export interface OpenAiModelOptions {
  provider: Provider
  settings: NamedModelSettings
  outbound: OutboundClient
  silenceMs?: number
}

/** A model on any server that speaks OpenAI's Chat Completions. */
export function createOpenAiModel({ provider, settings, outbound, silenceMs = SILENCE_MS }: OpenAiModelOptions): Model {
  return {
    provider: provider.name,
    name: settings.name,
    simulated: false,
    generate: (request, { signal, onText }) =>
      exchange({ provider, outbound, silenceMs, signal, model: settings.name }, async ({ send, progress }) => {
        const http = await send('/chat/completions', requestBody(request, provider, settings))
        const answer = new ResponseAccumulator()
        try {
          for await (const chunk of readChunks(http, provider)) {
            signal.throwIfAborted()
            const text = answer.add(chunk)
            if (answer.bytes > LIMITS.toolResultBytes) throw providerError(provider, faults.runaway)
            progress(answer.finished ? Math.min(AFTER_FINISH_MS, silenceMs) : silenceMs)
            if (text) onText(text)
          }
        } catch (error) {
          // A connection that breaks or lingers after the finish costs only the usage.
          const whole = answer.finished && answer.bytes <= LIMITS.toolResultBytes && !(error instanceof APIError)
          if (!whole) throw error
        }
        const response = answer.response(provider.name)
        if (!response) throw providerError(provider, faults.cutShort)
        return response
      }),
  }
}
