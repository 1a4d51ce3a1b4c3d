import { type AssistantMessage, type Echo, type ModelRequest, textOf, toolCallsOf } from '@baton/spec'
import type { ChatCompletionContentPart, ChatCompletionMessageParam } from 'openai/resources/chat/completions'
import { dataUrl, hasMedia, isImage, type Piece, pdfName, piecesOf } from '../../files/media.ts'
import { hashedCallId } from '../../history-for.ts'
import type { Dialect } from './dialects.ts'

const shortCallId = (id: string) => (/^[a-zA-Z0-9]{9}$/.test(id) ? id : hashedCallId(id, 9))

/** The message's reasoning, in the fields that it came in. */
function reasoningFields({ parts }: AssistantMessage): Echo {
  const reasoning = parts.find((part) => part.type === 'reasoning' && part.echo)
  if (reasoning?.type !== 'reasoning') return {}
  const { textFields = [], ...fields } = reasoning.echo as { textFields?: string[] }
  return { ...Object.fromEntries(textFields.map((field) => [field, reasoning.text])), ...fields }
}

function contentPart(piece: Piece): ChatCompletionContentPart {
  if (piece.type === 'text') return { type: 'text', text: piece.text }
  if (isImage(piece)) return { type: 'image_url', image_url: { url: dataUrl(piece) } }
  return { type: 'file', file: { filename: pdfName(piece), file_data: dataUrl(piece) } }
}

export function requestMessages({ system, messages }: ModelRequest, dialect: Dialect): ChatCompletionMessageParam[] {
  const callId = (id: string) => (dialect.shortCallIds ? shortCallId(id) : id)
  const sent: ChatCompletionMessageParam[] = system ? [{ role: 'system', content: system }] : []

  for (const message of messages) {
    const content = textOf(message)
    if (message.role === 'user') {
      if (dialect.answerAfterTools && sent.at(-1)?.role === 'tool') sent.push({ role: 'assistant', content: '…' })
      sent.push({ role: 'user', content: hasMedia(message) ? piecesOf(message).map(contentPart) : content })
    } else if (message.role === 'tool') {
      sent.push({ role: 'tool', tool_call_id: callId(message.callId), content })
    } else {
      const calls = toolCallsOf(message).map((call) => ({
        ...call.echo,
        id: callId(call.id),
        type: 'function' as const,
        function: { name: call.name, arguments: call.arguments },
      }))
      sent.push({
        ...reasoningFields(message),
        role: 'assistant',
        ...(calls.length > 0 ? { content: content || null, tool_calls: calls } : { content }),
      })
    }
  }
  return sent
}
