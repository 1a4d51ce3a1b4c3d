import { LIMITS } from '@baton/spec'
import { APIError } from 'openai'
import { faults } from '../../transport/faults.ts'
import { providerError } from '../../transport/provider-error.ts'
import { readChunks } from '../../transport/read-chunks.ts'
import type { Api } from '../api.ts'
import { requestBody } from './request-body.ts'
import { ResponseAccumulator } from './response-accumulator.ts'

/** Only the usage is still to come after the finish. */
const AFTER_FINISH_MS = 2_000

/** OpenAI's Chat Completions, as any server speaks it. */
export const chatApi: Api = async (sending, { send, progress }, { signal, onText, onReasoning }) => {
  const { provider } = sending
  const http = await send('/chat/completions', requestBody(sending))
  const answer = new ResponseAccumulator()
  try {
    for await (const chunk of readChunks(http, provider)) {
      signal.throwIfAborted()
      const { text, reasoning } = answer.add(chunk)
      if (answer.bytes > LIMITS.toolResultBytes) throw providerError(provider, faults.runaway)
      progress(answer.finished ? AFTER_FINISH_MS : undefined)
      if (reasoning) onReasoning(reasoning)
      if (text) onText(text)
    }
  } catch (error) {
    // A connection that breaks or lingers after the finish costs only the usage.
    const whole = answer.finished && answer.bytes <= LIMITS.toolResultBytes && !(error instanceof APIError)
    if (!whole) throw error
  }
  const response = answer.response()
  if (!response) throw providerError(provider, faults.cutShort)
  return response
}
