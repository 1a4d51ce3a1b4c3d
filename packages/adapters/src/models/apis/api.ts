import type { ModelCall } from '@baton/engine'
import type { AssistantPart, FinishReason, ModelApi, ModelChoice, ModelRequest, Usage } from '@baton/spec'
import type { Provider } from '../provider.ts'
import type { Exchange } from '../transport/exchange.ts'

export type NamedModelSettings = ModelChoice & { name: string }

/** The changes to a request that only its API knows how to make. `adaptations.ts` says when each is made. */
export type Variant =
  | 'other-token-field'
  | 'no-stream-options'
  | 'no-reasoning-summary'
  | 'no-encrypted-reasoning'
  | 'thinking-budget'
  | 'drop-unbound-thinking'
  | 'no-cache-marks'
  | 'larger-context'
  | 'answer-after-tools'

/** One request as it is to be sent. Its `answerType` is set only if the server is to enforce it. */
export interface Sending {
  provider: Provider
  api: ModelApi
  settings: NamedModelSettings
  request: ModelRequest
  variants: Variant[]
}

export interface ApiResponse {
  parts: AssistantPart[]
  finishReason: FinishReason
  usage: Usage
  /** What the API's own code has changed in the request, a sentence each. */
  notes?: string[]
  isFromLlamaCpp?: boolean
}

/** Sends one request, and resolves only with a response that the server finished. */
export type Api = (sending: Sending, exchange: Exchange, call: ModelCall) => Promise<ApiResponse>

/** For the models that take a number of tokens in place of a level. */
export const THINKING_BUDGETS = { none: 0, low: 1_024, medium: 8_192, high: 24_576 }

/** From counts as a server sends them, of which any may be missing or nonsense. */
export function usageFrom(counts: { [K in keyof Usage]?: unknown }): Usage {
  const known = Object.entries(counts).filter(([, count]) => Number.isSafeInteger(count) && Number(count) > 0)
  return { inputTokens: 0, outputTokens: 0, ...Object.fromEntries(known) }
}
