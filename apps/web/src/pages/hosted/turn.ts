import { type CallersView, type FileLink, hasEnded, type SessionMessage } from '@baton/spec'
import type { ShownFile } from '../../base/files/shown-file.ts'

/**
 * What the caller asked, and what has come of it. While the run works, `message` is as much of the answer as has come.
 * A person's reply or a notice may have no question.
 */
export interface Turn extends CallersView, Pick<SessionMessage, 'operator' | 'createdAt'> {
  question?: string
  attached?: ShownFile[]
}

export const shownFiles = (links: FileLink[] = []): ShownFile[] => links.map((link) => ({ ...link, source: link.url }))

export function turnsOf(messages: SessionMessage[]): Turn[] {
  const turns = new Map<string, Turn>()
  for (const { role, message, attachments, ...rest } of messages) {
    const said = role === 'user' ? { question: message, attached: shownFiles(attachments) } : { message }
    turns.set(rest.runId, { ...turns.get(rest.runId), ...rest, ...said })
  }
  return [...turns.values()]
}

/** The stored turns, with what only a run's own view says: an answer so far, a request, the cause of a failure. */
export function withKnown(stored: Turn[], known: Turn[]): Turn[] {
  const byId = new Map(known.map((turn) => [turn.runId, turn]))
  return stored.map((turn) => {
    const before = byId.get(turn.runId)
    if (!before) return turn
    // A run that is being followed ends by its own stream. The question is the stored one, which may have been masked.
    if (!hasEnded(before.status) || !hasEnded(turn.status))
      return { ...before, question: turn.question, createdAt: turn.createdAt }
    return { ...before, ...turn, attached: before.attached }
  })
}
