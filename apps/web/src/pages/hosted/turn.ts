import type { CallersView, SessionMessage } from '@baton/spec'

/** What the caller asked, and what has come of it. While the run works, `message` is as much of the answer as has come. */
export interface Turn extends CallersView {
  question: string
}

export function turnsOf(messages: SessionMessage[]): Turn[] {
  const answers = new Map(messages.filter(({ role }) => role === 'assistant').map((said) => [said.runId, said]))
  return messages
    .filter(({ role }) => role === 'user')
    .map(({ runId, status, partlyDone, message: question }) => ({
      runId,
      status,
      partlyDone,
      question,
      ...answers.get(runId),
    }))
}
