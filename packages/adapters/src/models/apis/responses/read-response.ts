import type { AssistantPart, FinishReason } from '@baton/spec'
import type { Response, ResponseOutputItem } from 'openai/resources/responses/responses'
import { type ApiResponse, usageFrom } from '../api.ts'

/** A remark on the way to the answer. It is kept like reasoning, so that it does not become part of the answer. */
export const isCommentary = (item: ResponseOutputItem): boolean =>
  item.type === 'message' && item.phase === 'commentary'

function partsOf(item: ResponseOutputItem): AssistantPart[] {
  if (item.type === 'function_call') {
    const { id, call_id, name, arguments: written } = item
    return [{ type: 'call', id: call_id ?? '', name, arguments: written?.trim() ? written : '{}', echo: { id } }]
  }
  if (item.type === 'message') {
    const text = (item.content ?? []).map((piece) => (piece.type === 'refusal' ? piece.refusal : piece.text)).join('')
    const echo = { type: item.type, id: item.id, phase: item.phase ?? undefined }
    return text ? [{ type: isCommentary(item) ? 'reasoning' : 'text', text, echo }] : []
  }
  if (item.type !== 'reasoning') return []
  const { type, id, summary = [], content, encrypted_content } = item
  const text = (content?.length ? content : summary).map((piece) => piece.text).join('\n\n')
  // An id alone would be looked up at the vendor, where nothing is stored.
  const kept = encrypted_content ? { encrypted_content } : content?.length ? { content } : undefined
  return [{ type, text, echo: kept && { type, id, summary, ...kept } }]
}

function finishReasonOf({ status, incomplete_details }: Response): FinishReason {
  if (status !== 'incomplete') return 'stop'
  return incomplete_details?.reason === 'content_filter' ? 'content-filter' : 'length'
}

/** `streamed` are the items that came one by one, which some servers do not repeat at the end. */
export function readResponse(response: Response, streamed: ResponseOutputItem[]): ApiResponse {
  const { output = [], usage } = response
  const input: { cached_tokens?: number; cache_write_tokens?: number } = usage?.input_tokens_details ?? {}
  return {
    parts: (output?.length >= streamed.length ? output : streamed).flatMap(partsOf),
    finishReason: finishReasonOf(response),
    usage: usageFrom({
      inputTokens: usage?.input_tokens,
      outputTokens: usage?.output_tokens,
      cachedTokens: input.cached_tokens,
      cacheWriteTokens: input.cache_write_tokens,
      reasoningTokens: usage?.output_tokens_details?.reasoning_tokens,
    }),
  }
}
