import { readJson } from '../json/json.ts'
import { isRecord } from '../own.ts'
import type { NewEvent } from './events.ts'
import { type AssistantMessage, type Echo, type Message, type ToolCall, type Turn, textParts } from './messages.ts'

/** A message as version 0.1.0 stored it, when Chat Completions was the only API. */
interface TextMessage {
  role: Message['role']
  text: string
  callId?: string
  toolCalls?: Omit<ToolCall, 'type'>[]
  provider?: string
  echo?: Echo
}

function readableReasoning({ reasoning_content: whole, reasoning_details: details }: Echo): string {
  if (typeof whole === 'string' && whole) return whole
  const pieces = [details].flat().map((detail) => isRecord(detail) && (detail.text ?? detail.summary))
  return pieces.filter((piece) => typeof piece === 'string').join('')
}

function withParts(stored: Message | TextMessage): Message {
  if ('parts' in stored) return stored
  const { text, toolCalls = [], echo, ...rest } = stored
  const parts = [
    ...(echo ? [{ type: 'reasoning', text: readableReasoning(echo), echo }] : []),
    ...textParts(text),
    ...toolCalls.map((call) => ({ type: 'call', ...call })),
  ]
  return { ...rest, ...(rest.provider && { api: 'chat' }), parts } as Message
}

/** Reads an event that any release has stored. */
export function readEvent(json: string): NewEvent {
  const event: NewEvent = readJson(json)
  if (event.type === 'model.completed') event.message = withParts(event.message) as AssistantMessage
  return event
}

/** Reads a turn of memory that any release has stored. */
export const readTurn = (json: string): Turn => readJson<Turn>(json).map(withParts)
