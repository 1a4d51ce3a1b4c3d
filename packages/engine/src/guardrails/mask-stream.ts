import { Masker, type Seeker, withMasks } from './masker.ts'

/** Of the text that has been passed on, a finder sees this much again, since the words before a number may say what it is. */
const CONTEXT_CHARS = 256

/** From this much held text on, it is looked at only when it has grown by a quarter, which keeps the work linear. */
const LONG_HOLD_CHARS = 512

/**
 * Takes a text piece by piece, and passes on, masked, all that no later piece can change. An end that could still be
 * the start of a finding waits for the piece that `isLast`.
 */
export function maskStream(seekers: Seeker[], pass: (text: string) => void): (piece: string, isLast?: boolean) => void {
  const masker = new Masker(seekers)
  let text = ''
  let passed = 0
  let nextLookAt = 0
  return (piece, isLast) => {
    text += piece
    if (!isLast && text.length < nextLookAt) return
    const found = masker.find(text).filter(({ end }) => end > passed)
    const unsettled = isLast ? text.length : masker.unsettledFrom(text)
    // What one guardrail has found may go on into what another is not yet sure of.
    const settled = Math.min(unsettled, found.find(({ end }) => end > unsettled)?.start ?? unsettled)
    if (settled > passed) {
      const ranges = found.filter(({ end }) => end <= settled)
      pass(withMasks(text, ranges, passed, settled))
      const dropped = Math.max(0, settled - CONTEXT_CHARS)
      text = text.slice(dropped)
      passed = settled - dropped
    }
    const held = text.length - passed
    nextLookAt = held > LONG_HOLD_CHARS ? text.length + held / 4 : 0
  }
}
