import type { Said } from './completion-request.ts'

const BEFORE = 'The conversation so far, as the user reports it:\n'
const AFTER = '\n\nThe new message:\n'

/** The message, after as much of the newest history as fits in `maxChars` together with it. */
export function withHistory(history: Said[], message: string, maxChars: number): string {
  let room = maxChars - BEFORE.length - AFTER.length - message.length
  const lines: string[] = []
  for (const { role, text } of history.toReversed()) {
    const line = `${role}: ${JSON.stringify(text)}`
    room -= line.length + 1
    if (room < 0) break
    lines.push(line)
  }
  return message && lines.length > 0 ? BEFORE + lines.reverse().join('\n') + AFTER + message : message
}
