import type { NewEvent, TextDelta } from './events.ts'
import { filesOf, type Message, reasoningOf, type ToolCall, textOf, toolCallsOf } from './messages.ts'
import type { RunFile } from './run-files.ts'

/** A message as programs read it, in traces and events: its parts joined by kind, and nothing that only a provider needs. */
export interface PlainMessage {
  role: Message['role']
  text: string
  files?: RunFile[]
  reasoning?: string
  toolCalls?: Pick<ToolCall, 'id' | 'name' | 'arguments'>[]
  provider?: string
  /** Of the call whose result this is. */
  callId?: string
}

export function plainMessage(message: Message): PlainMessage {
  const [role, text] = [message.role, textOf(message)]
  if (message.role !== 'assistant') {
    const files = filesOf(message)
    return {
      role,
      ...(message.role === 'tool' && { callId: message.callId }),
      text,
      ...(files.length > 0 && { files }),
    }
  }
  const reasoning = reasoningOf(message)
  const toolCalls = toolCallsOf(message).map(({ id, name, arguments: args }) => ({ id, name, arguments: args }))
  const { provider } = message
  return {
    role,
    text,
    ...(reasoning && { reasoning }),
    ...(toolCalls.length > 0 && { toolCalls }),
    ...(provider && { provider }),
  }
}

type Completed = NewEvent<'model.completed'>

export type PlainEvent =
  Exclude<NewEvent, Completed> | (Omit<Completed, 'message'> & { message: PlainMessage }) | TextDelta

/** An event as the HTTP API and the SDK stream it. */
export const plainEvent = (event: NewEvent | TextDelta): PlainEvent =>
  event.type === 'model.completed' ? { ...event, message: plainMessage(event.message) } : event
