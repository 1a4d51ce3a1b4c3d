import { createHash } from 'node:crypto'
import { type AssistantMessage, type AssistantPart, type Message, textOf, textParts, toolCallsOf } from '@baton/spec'

/** What every service takes. Each makes ids that some other refuses. */
const PORTABLE_ID = /^[\w-]{1,40}$/

export const hashedCallId = (id: string, length: number): string =>
  createHash('sha256').update(id).digest('hex').slice(0, length)

/** A message without its reasoning, and without what else only its own provider may be sent. */
function stripped({ parts }: AssistantMessage, idOf: (id: string) => string): AssistantMessage {
  const kept = parts.flatMap(({ echo, ...part }): AssistantPart[] => {
    if (part.type === 'reasoning') return []
    return [part.type === 'call' ? { ...part, id: idOf(part.id) } : part]
  })
  return { role: 'assistant', parts: kept }
}

export const withoutReasoning = (messages: Message[]): Message[] =>
  messages.map((message) => (message.role === 'assistant' ? stripped(message, (id) => id) : message))

type Author = Required<Pick<AssistantMessage, 'provider' | 'api' | 'model'>>

/** The conversation as one model may be sent it, whichever models have written in it. */
export function historyFor({ provider, api, model }: Author, messages: Message[]): Message[] {
  const newIds = new Map<string, string>()
  function portableId(id: string): string {
    if (!PORTABLE_ID.test(id)) newIds.set(id, `call_${hashedCallId(id, 24)}`)
    return newIds.get(id) ?? id
  }
  return messages.map((message) => {
    if (message.role === 'user') return message
    if (message.role === 'tool') return { ...message, callId: newIds.get(message.callId) ?? message.callId }
    // Several services refuse an assistant message that holds nothing.
    if (!textOf(message).trim() && toolCallsOf(message).length === 0)
      return { role: 'assistant', parts: textParts('…') }
    const isOwn = message.provider === provider && message.api === api && (message.model ?? model) === model
    return isOwn ? message : stripped(message, portableId)
  })
}
