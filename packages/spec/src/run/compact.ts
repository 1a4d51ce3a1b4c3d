import { writeJson } from '../json/json.ts'
import { LIMITS } from '../limits.ts'
import type { Compaction } from './events.ts'
import { type FilePart, filePartsOf, type Message, type Turn, textOf, textParts, toolCallsOf } from './messages.ts'
import { READ_FILE_TOOL } from './run-files.ts'
import { shorten } from './shorten.ts'

const mapFiles = (messages: Message[], change: (part: FilePart) => FilePart): Message[] =>
  messages.map((message) =>
    message.role === 'assistant' || filePartsOf(message).length === 0
      ? message
      : { ...message, parts: message.parts.map((part) => (part.type === 'file' ? change(part) : part)) },
  )

/** Memory and a stage's task may hold any number of files, which every call pays for. Only as many as one message may have are sent. */
export function withLatestFiles(messages: Message[]): Message[] {
  const sent = messages.flatMap(filePartsOf).filter(({ isNamedOnly }) => !isNamedOnly)
  const older = new Set(sent.slice(0, -LIMITS.attachments))
  return mapFiles(messages, (part) => (older.has(part) ? { ...part, isNamedOnly: true } : part))
}

/** The messages for a model whose context they have overflowed. */
export function compact(memory: Turn[], current: Message[], compaction: Compaction): Message[] {
  const { memoryChars, toolResultChars: maxChars, keepsLastPart } = compaction
  const spared = keepsLastPart && current.flatMap(toolCallsOf).findLast(({ name }) => name === READ_FILE_TOOL)?.id
  const shortened = (messages: Message[], files: Partial<FilePart>) =>
    mapFiles(messages, (part) => (part.isNamedOnly ? part : { ...part, maxChars, ...files })).map((message) =>
      message.role === 'tool' && message.callId !== spared
        ? { ...message, parts: [...textParts(shorten(textOf(message), maxChars)), ...filePartsOf(message)] }
        : message,
    )
  const messages = shortened(current, {})
  let room = memoryChars
  // Short turns may all fit the allowance, and still have overflowed a small model: the older half always goes.
  for (const whole of memory.slice(Math.ceil(memory.length / 2)).reverse()) {
    const turn = shortened(whole, { isNamedOnly: true })
    room -= writeJson(turn).length
    if (room < 0) break
    messages.unshift(...turn)
  }
  return messages
}
