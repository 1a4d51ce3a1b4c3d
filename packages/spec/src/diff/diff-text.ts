import { diffArrays, diffWordsWithSpace } from 'diff'

const CONTEXT_LINES = 2
/** Past this many edits a text counts as rewritten, which keeps the comparison quick. */
const LIMIT = { maxEditLength: 1_000 }

export interface Piece {
  text: string
  /** Set on the words that differ, in a line that was reworded. */
  isMarked?: boolean
}

export type DiffLine = { type: 'same' | 'added' | 'removed'; pieces: Piece[] } | { type: 'skipped'; count: number }

const linesOf = (text: string) => (text === '' ? [] : text.split(/\r?\n/))
const whole = (type: 'same' | 'added' | 'removed', lines: string[]): DiffLine[] =>
  lines.map((text) => ({ type, pieces: [{ text }] }))

function replaced(before: string[], after: string[]): DiffLine[] {
  const words = before.length === 1 && after.length === 1 && diffWordsWithSpace(before.join(), after.join(), LIMIT)
  if (!words) return [...whole('removed', before), ...whole('added', after)]
  return (['removed', 'added'] as const).map((type) => ({
    type,
    pieces: words
      .filter((word) => word[type] || !(word.added || word.removed))
      .map((word) => ({ text: word.value, isMarked: word[type] })),
  }))
}

/** The lines that differ between two texts, each with a few of those around it. */
export function diffText(before: string, after: string): DiffLine[] {
  const runs = diffArrays(linesOf(before), linesOf(after), LIMIT)
  if (!runs) return replaced(linesOf(before), linesOf(after))
  return runs.flatMap(({ added, removed, value }, index): DiffLine[] => {
    const next = runs[index + 1]
    if (removed) return replaced(value, next?.added ? next.value : [])
    if (added) return runs[index - 1]?.removed ? [] : whole('added', value)
    const [head, tail] = [index > 0 ? CONTEXT_LINES : 0, next ? CONTEXT_LINES : 0]
    const count = value.length - head - tail
    if (count < 2) return whole('same', value)
    return [
      ...whole('same', value.slice(0, head)),
      { type: 'skipped', count },
      ...whole('same', value.slice(head + count)),
    ]
  })
}
