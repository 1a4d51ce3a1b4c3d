import { distance } from 'fastest-levenshtein'

/** The candidate that is closest to `word` in spelling, whatever its case. */
export function nearest(word: string, candidates: readonly string[]): { name: string; edits: number } | undefined {
  let best: { name: string; edits: number } | undefined
  for (const name of candidates) {
    const edits = distance(word.slice(0, 100).toLowerCase(), name.toLowerCase())
    if (!best || edits < best.edits) best = { name, edits }
  }
  return best
}

/** A question that names the likely intended candidate, or `otherwise` if none is close. */
export function didYouMean(word: string, candidates: readonly string[], otherwise: string): string {
  const best = nearest(word, candidates)
  const misspelled = best && best.edits <= Math.max(2, word.length / 3) ? best.name : undefined
  // Such as body.amount for amount.
  const meant = candidates.find((name) => name.endsWith(`.${word}`)) ?? misspelled
  return meant === undefined ? otherwise : `Did you mean "${meant}"?`
}
