import { type GuardrailNote, isUsersLine } from '@baton/spec'
import type { Step } from '../run-scope.ts'
import type { Guard } from './guard.ts'
import { judgeText } from './judge-text.ts'

/**
 * What the user wrote to a person had no run to judge it, so the first run afterwards does. What fails is kept from the
 * agents, and the run's own message is answered all the same.
 */
export async function guardAside({ run, spanId, signal }: Step, guard: Guard): Promise<void> {
  const { aside = [], isAsideJudged } = run.state.conversation
  const [judges, text] = [guard.judges('input'), aside.filter(isUsersLine).join('\n')]
  if (isAsideJudged || judges.length === 0 || !text) return
  const judged = await Promise.all(
    judges.map((judge) => judgeText(judge, { on: 'input', text }, run.resolveModel, signal)),
  )
  const reasons = await guard.masker('input')
  signal.throwIfAborted()
  const notes = judged.flatMap(({ note }): GuardrailNote[] =>
    note.action === 'block' ? [{ ...note, action: 'mask', reason: reasons.value(note.reason) }] : [],
  )
  const paid = judged.flatMap((one) => one.paid)
  run.journal.record('guardrail.checked', spanId, { notes, paid, aside: notes.length > 0 ? 'withheld' : 'passed' })
}
