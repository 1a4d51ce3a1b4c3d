import { type AnthropicLanguageModelOptions, createAnthropic } from '@ai-sdk/anthropic'
import { seal } from '../../../sealed-numbers.ts'
import { type Api, type Sending, THINKING_BUDGETS } from '../api.ts'
import { callOptions } from './call-options.ts'
import { keyOf, streamResponse } from './stream-response.ts'

const CACHE_MARK = { anthropic: { cacheControl: { type: 'ephemeral' } } }

function thinkingOf({ settings: { reasoning }, variants }: Sending): AnthropicLanguageModelOptions {
  if (reasoning === 'none') return { thinking: { type: 'disabled' } }
  const binding = variants.includes('drop-unbound-thinking') && {
    blockBinding: { prefixMismatchBehavior: 'drop_block' as const },
  }
  if (!reasoning) return binding ? { thinking: binding } : {}
  if (variants.includes('thinking-budget')) {
    return { thinking: { type: 'enabled', budgetTokens: THINKING_BUDGETS[reasoning] } }
  }
  return { thinking: { type: 'adaptive', display: 'summarized', ...binding }, effort: reasoning }
}

/** Anthropic's Messages API. */
export const anthropicApi: Api = (sending, exchange, call) => {
  const { provider, settings, variants } = sending
  const anthropic = createAnthropic({ baseURL: exchange.root, apiKey: keyOf(provider), fetch: exchange.fetch })
  // Streamed eagerly, a call's arguments are not checked to be JSON.
  const own = { ...thinkingOf(sending), structuredOutputMode: 'outputFormat', toolStreaming: false } as const
  const options = seal(callOptions(sending, variants.includes('no-cache-marks') ? undefined : CACHE_MARK))
  const providerOptions = { anthropic: own } as typeof options.providerOptions
  return streamResponse(anthropic(settings.name), { ...options, providerOptions }, { provider, exchange, call })
}
