import { MODEL_TIMEOUT, type ModelResponse } from '@baton/engine'
import { type ModelApi, type ModelRequest, TASK_PARAMETERS, toolCallsOf, userMessage } from '@baton/spec'
import type { OutboundClient } from '../outbound/outbound-client.ts'
import { defaultModel } from './catalog/default-model.ts'
import { createModel } from './create-model.ts'
import { nameSetting, type Provider } from './provider.ts'
import { providerError } from './transport/provider-error.ts'

/** For each call. A local server may have to load the model, which may then think. */
const TIMEOUT_MS = 120_000
const MAX_TOKENS = 2_000

const TOOL = 'askOrderDesk'
const REQUEST: ModelRequest = {
  system: 'You help the customers of a shop. Only the order desk knows about orders, so ask it before you answer.',
  messages: [userMessage('Where is my order 4711?')],
  tools: [{ name: TOOL, description: 'Call this for any question about an order.', parameters: TASK_PARAMETERS }],
}

export interface ConnectionReport {
  /** Of the first call. */
  latencyMs: number
  model: string
  api: ModelApi
  /** Whether the model called the tool: by itself, only once it had to, or not at all. */
  delegates: 'yes' | 'when-required' | 'no'
  adaptations: string[]
}

const hasDelegated = ({ message }: ModelResponse) => toolCallsOf(message).some(({ name }) => name === TOOL)

/** Gives the model a question that it should delegate, the way that a run would. Rejects with a ModelError. */
export async function testConnection(provider: Provider, outbound: OutboundClient): Promise<ConnectionReport> {
  const name = provider.model || (await defaultModel(provider, outbound))
  const model = createModel({ provider, settings: { name, maxTokens: MAX_TOKENS }, outbound })

  function ask(toolChoice?: 'required'): Promise<ModelResponse> {
    const signal = AbortSignal.timeout(TIMEOUT_MS)
    return model.generate({ ...REQUEST, toolChoice }, { signal, onText() {}, onReasoning() {} }).catch((error) => {
      if (!signal.aborted) throw error
      throw providerError(provider, {
        code: MODEL_TIMEOUT,
        what: `did not answer within ${TIMEOUT_MS / 1000} s`,
        remedy: `If it is still loading the model, try again. Otherwise check ${nameSetting(provider, 'baseUrl')}.`,
      })
    })
  }

  const startedAt = performance.now()
  let response = await ask()
  const latencyMs = Math.round(performance.now() - startedAt)
  if (response.voidedBy) response = await ask()
  const byItself = hasDelegated(response)
  // First by the server's own means, and then as constrained JSON.
  for (let asks = 0; asks < 2 && !hasDelegated(response); asks++) response = await ask('required')
  return {
    latencyMs,
    model: name,
    api: response.message.api as ModelApi,
    delegates: byItself ? 'yes' : hasDelegated(response) ? 'when-required' : 'no',
    adaptations: hasDelegated(response) ? (response.adaptations ?? []) : [],
  }
}
