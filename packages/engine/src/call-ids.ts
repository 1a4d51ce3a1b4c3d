import { randomUUID } from 'node:crypto'
import type { AssistantMessage, Message } from '@baton/spec'

/** Gives a new id to each call that has none, or one that the history or an earlier call has. */
export function withUniqueCallIds(message: AssistantMessage, history: Message[]): AssistantMessage {
  if (!message.toolCalls) return message
  const used = new Set(history.flatMap((earlier) => (earlier.role === 'tool' ? earlier.callId : [])))
  const toolCalls = message.toolCalls.map((call) => {
    const id = call.id && !used.has(call.id) ? call.id : `call_${randomUUID().replaceAll('-', '').slice(0, 24)}`
    used.add(id)
    return { ...call, id }
  })
  return { ...message, toolCalls }
}
