import { isRecord, LIMITS } from '@baton/spec'
import { APIError } from 'openai'
import type { Response, ResponseOutputItem, ResponseStreamEvent } from 'openai/resources/responses/responses'
import { faults } from '../../transport/faults.ts'
import { providerError } from '../../transport/provider-error.ts'
import { readChunks } from '../../transport/read-chunks.ts'
import type { Api } from '../api.ts'
import { isCommentary, readResponse } from './read-response.ts'
import { requestBody } from './request-body.ts'

const failure = (error: unknown) => new APIError(undefined, { error }, undefined, undefined)

/** A server that ignores `stream: true` sends the whole response in place of events. */
const asEvent = (chunk: Record<string, unknown>) =>
  (chunk.type ? chunk : { type: 'response.completed', response: chunk }) as unknown as ResponseStreamEvent

function ended(response: Response, items: ResponseOutputItem[]) {
  if (response.error || response.status === 'failed') throw failure(response.error ?? 'its answer ended with "failed"')
  return readResponse(response, items)
}

/** OpenAI's Responses API. */
export const responsesApi: Api = async (sending, { send, progress }, { signal, onText, onReasoning }) => {
  const { provider } = sending
  const http = await send('/responses', requestBody(sending))
  const items: ResponseOutputItem[] = []
  let hear = onText
  let bytes = 0
  for await (const chunk of readChunks(http, provider)) {
    signal.throwIfAborted()
    if (!isRecord(chunk) || (!chunk.type && !chunk.output && !chunk.error)) continue
    progress()
    if (typeof chunk.delta === 'string') bytes += Buffer.byteLength(chunk.delta)
    if (bytes > LIMITS.toolResultBytes) throw providerError(provider, faults.runaway)
    const event = asEvent(chunk)
    switch (event.type) {
      case 'response.output_item.added':
        hear = isCommentary(event.item) ? onReasoning : onText
        break
      case 'response.output_text.delta':
      case 'response.refusal.delta':
        hear(event.delta)
        break
      case 'response.reasoning_text.delta':
      case 'response.reasoning_summary_text.delta':
        onReasoning(event.delta)
        break
      case 'response.reasoning_summary_part.done':
        onReasoning('\n\n')
        break
      case 'response.output_item.done':
        items.push(event.item)
        break
      case 'error':
        throw failure(event)
      case 'response.completed':
      case 'response.incomplete':
      case 'response.failed':
        return ended(event.response, items)
    }
  }
  throw providerError(provider, faults.cutShort)
}
