import type { GuardedPlace, GuardrailNote, RunState, Span } from '@baton/spec'
import { foundInWords } from '../../base/format/found-in-words.ts'
import type { ControlNote } from './control-notes.ts'

const TEXTS: Record<GuardedPlace, string> = { input: 'the message', result: 'the result', output: 'the answer' }

/** "Masked 1 card number in the message". */
export function guardrailAct({ on, action, found, reason }: GuardrailNote): string {
  if (action === 'mask' && !found) return `Kept from the agent what was written to a person: ${reason}`
  if (action === 'mask') return `Masked ${foundInWords(found)} in ${TEXTS[on]}`
  const act = action === 'block' ? `Blocked ${TEXTS[on]}` : `Let ${TEXTS[on]} through`
  return [act, reason ?? foundInWords(found)].filter(Boolean).join(': ')
}

/** What guardrails changed at a span. That a judge let a text through is left to the span's details. */
export const guardrailNotes = (state: RunState, span: Span): ControlNote[] =>
  (state.guardrails.get(span.id) ?? []).flatMap((note) =>
    note.action === 'pass' ? [] : { text: guardrailAct(note), isWarning: note.action === 'block' },
  )
