import { filesOf, type Message, type Turn, textOf, toolCallsOf, userMessage } from './messages.ts'
import { shorten } from './shorten.ts'

const MESSAGE_CHARS = 4_000

function lines(message: Message): string[] {
  const names = filesOf(message).map(({ name }) => name)
  const text = shorten(textOf(message), MESSAGE_CHARS) + (names.length > 0 ? ` [Files: ${names.join(', ')}]` : '')
  if (message.role === 'user') return [`User: ${text}`]
  if (message.role === 'tool') return [`Tool result: ${text}`]
  const calls = toolCallsOf(message).map(
    (call) => `Assistant called ${call.name}: ${shorten(call.arguments, MESSAGE_CHARS)}`,
  )
  return text ? [`Assistant: ${text}`, ...calls] : calls
}

/** The one message of a call that folds turns into a summary. They go as text, since that call offers no tools. */
export function summaryRequest(summary: string | undefined, turns: Turn[]): Message {
  const earlier = summary ? `The summary so far:\n${summary}\n\n` : ''
  return userMessage(`${earlier}The messages to add:\n${turns.flat().flatMap(lines).join('\n')}`)
}
