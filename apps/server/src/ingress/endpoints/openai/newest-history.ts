import type { Said } from '@baton/spec'

/** What a message costs beside its text, so that thousands of tiny ones do not pass for a short history. */
const OVERHEAD_CHARS = 10

/**
 * As much of the newest history as fits in `maxChars`, in turns that every model takes: it starts with the user, ends with
 * the assistant, and the two alternate.
 */
export function newestHistory(history: Said[], maxChars: number): Said[] {
  let room = maxChars
  const kept: Said[] = []
  for (const { role, text } of history.toReversed()) {
    room -= text.length + OVERHEAD_CHARS
    if (room < 0) break
    const later = kept.at(-1)
    if (text && later?.role === role) later.text = `${text}\n\n${later.text}`
    else if (text) kept.push({ role, text })
  }
  kept.reverse()
  if (kept[0]?.role === 'assistant') kept.unshift({ role: 'user', text: '…' })
  if (kept.at(-1)?.role === 'user') kept.push({ role: 'assistant', text: '…' })
  return kept
}
