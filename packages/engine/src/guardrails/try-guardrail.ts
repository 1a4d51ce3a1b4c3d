import { blockWords, type Guardrail, type GuardrailNote, placesOf } from '@baton/spec'
import type { ResolveModel } from '../ports.ts'
import type { Found } from './find/load-finder.ts'
import { judgeText } from './judge-text.ts'
import { loadSeekers, Masker, type NamedGuardrail, needsJudge } from './masker.ts'

export interface GuardrailTrial {
  /** What comes out: the masked text, or a block's words. */
  text: string
  /** In the text that was given. */
  found: Found[]
  note?: GuardrailNote
  isBlocked: boolean
}

/** Checks one text as a run would. */
export async function tryGuardrail(
  guardrail: Guardrail,
  text: string,
  resolveModel: ResolveModel,
  signal: AbortSignal,
): Promise<GuardrailTrial> {
  const named: NamedGuardrail = ['', guardrail]
  const [on = 'input'] = placesOf(guardrail)
  const masker = new Masker(await loadSeekers([named]))
  const masked = masker.text(text)
  const note = needsJudge(named)
    ? (await judgeText(named, { on, text }, resolveModel, signal)).note
    : masker.notes(on)[0]
  const isBlocked = note?.action === 'block'
  // A masker counts all that it finds, and the note holds its counts.
  const found = new Masker(masker.seekers).find(text)
  return { text: isBlocked ? blockWords(guardrail) : masked, found, note, isBlocked }
}
