import { randomUUID } from 'node:crypto'
import { type AssistantMessage, type Message, mapToolCalls } from '@baton/spec'

/** Gives a new id to each call that has none, or one that the history or an earlier call has. */
export function withUniqueCallIds(message: AssistantMessage, history: Message[]): AssistantMessage {
  const used = new Set(history.flatMap((earlier) => (earlier.role === 'tool' ? earlier.callId : [])))
  return mapToolCalls(message, (call) => {
    const id = call.id && !used.has(call.id) ? call.id : `call_${randomUUID().replaceAll('-', '').slice(0, 24)}`
    used.add(id)
    return { ...call, id }
  })
}
