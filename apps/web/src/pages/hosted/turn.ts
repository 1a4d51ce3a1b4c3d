import type { CallersView, FileLink, SessionMessage } from '@baton/spec'
import type { ShownFile } from '../../base/files/shown-file.ts'

/** What the caller asked, and what has come of it. While the run works, `message` is as much of the answer as has come. */
export interface Turn extends CallersView {
  question: string
  attached: ShownFile[]
}

export const shownFiles = (links: FileLink[] = []): ShownFile[] => links.map((link) => ({ ...link, source: link.url }))

export function turnsOf(messages: SessionMessage[]): Turn[] {
  const answers = new Map(messages.filter(({ role }) => role === 'assistant').map((said) => [said.runId, said]))
  return messages
    .filter(({ role }) => role === 'user')
    .map(({ runId, status, partlyDone, message: question, attachments }) => ({
      runId,
      status,
      partlyDone,
      question,
      attached: shownFiles(attachments),
      ...answers.get(runId),
    }))
}
