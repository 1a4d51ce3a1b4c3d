import { type AssistantMessage, type Message, textOf } from '@baton/spec'
import type {
  ResponseCreateParamsStreaming,
  ResponseInputContent,
  ResponseInputItem,
} from 'openai/resources/responses/responses'
import { dataUrl, hasMedia, isImage, type Piece, pdfName, piecesOf } from '../../files/media.ts'
import { strictSchema } from '../../schemas/strict-schema.ts'
import type { Sending } from '../api.ts'

/** The API refuses a lower limit. */
const MIN_OUTPUT_TOKENS = 16

function assistantItems({ parts }: AssistantMessage): object[] {
  // An item's id ties it to the reasoning before it, and is refused without that.
  const hasReasoning = parts.some(({ echo }) => echo?.type === 'reasoning')
  const last = parts.findLastIndex(({ type }) => type !== 'reasoning')
  return parts.slice(0, last + 1).flatMap((part): object[] => {
    const { id, ...echo } = part.echo ?? {}
    const item = hasReasoning ? { id, ...echo } : echo
    if (part.type === 'call') {
      return [{ ...item, type: 'function_call', call_id: part.id, name: part.name, arguments: part.arguments }]
    }
    if (part.type === 'reasoning' && echo.type !== 'message') return part.echo ? [part.echo] : []
    const content = [{ type: 'output_text', text: part.text, annotations: [] }]
    return [{ ...item, type: 'message', role: 'assistant', status: 'completed', content }]
  })
}

function inputOf(piece: Piece): ResponseInputContent {
  if (piece.type === 'text') return { type: 'input_text', text: piece.text }
  if (isImage(piece)) return { type: 'input_image', image_url: dataUrl(piece), detail: 'auto' }
  return { type: 'input_file', filename: pdfName(piece), file_data: dataUrl(piece) }
}

function itemsOf(message: Message): object[] {
  if (message.role === 'assistant') return assistantItems(message)
  const content = hasMedia(message) ? piecesOf(message).map(inputOf) : textOf(message)
  if (message.role === 'user') return [{ role: 'user', content }]
  return [{ type: 'function_call_output', call_id: message.callId, output: content }]
}

/** Nothing is stored at the vendor, so each request carries the whole conversation, with its reasoning encrypted. */
export function requestBody({ settings, request, variants }: Sending): ResponseCreateParamsStreaming {
  const { name: model, temperature, topP, maxTokens, reasoning: effort } = settings
  const schema = request.answerType && strictSchema(request.answerType)
  const wantsSummary = effort !== 'none' && !variants.includes('no-reasoning-summary')
  // Unlike on Chat Completions, tools are strict by default, and the model would fill in every optional argument.
  const tools = request.tools.map(({ name, description, parameters }) => {
    return { type: 'function' as const, name, description, parameters, strict: false }
  })
  return {
    model,
    instructions: request.system || undefined,
    input: request.messages.flatMap(itemsOf) as ResponseInputItem[],
    tools: tools.length > 0 ? tools : undefined,
    tool_choice: request.toolChoice,
    text: schema && { format: { type: 'json_schema', name: 'answer', schema, strict: true } },
    reasoning: effort && { effort, summary: wantsSummary ? 'auto' : undefined },
    temperature,
    top_p: topP,
    max_output_tokens: maxTokens && Math.max(maxTokens, MIN_OUTPUT_TOKENS),
    store: false,
    include: variants.includes('no-encrypted-reasoning') ? undefined : ['reasoning.encrypted_content'],
    stream: true,
  }
}
