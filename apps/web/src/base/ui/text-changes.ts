import { diffChars } from 'diff'

/** Puts `insert` in place of a stretch of the text before any change. */
export interface TextChange {
  from: number
  to: number
  insert: string
}

/** Texts that differ by more than this are not worth the time: the whole middle is replaced. */
const MAX_EDITS = 400

const isLowSurrogate = (text: string, index: number) => /[\udc00-\udfff]/.test(text.charAt(index))

/** The one stretch that holds every difference. */
function changedStretch(before: string, after: string): TextChange {
  const shorter = Math.min(before.length, after.length)
  let from = 0
  while (from < shorter && before[from] === after[from]) from++
  if (from > 0 && isLowSurrogate(before, from)) from--
  let tail = 0
  while (tail < shorter - from && before.at(-1 - tail) === after.at(-1 - tail)) tail++
  if (isLowSurrogate(before, before.length - tail)) tail--
  return { from, to: before.length - tail, insert: after.slice(from, after.length - tail) }
}

/** The least that turns one text into another, in order. */
export function textChanges(before: string, after: string): TextChange[] {
  if (before === after) return []
  const stretch = changedStretch(before, after)
  const parts = diffChars(before.slice(stretch.from, stretch.to), stretch.insert, { maxEditLength: MAX_EDITS })
  if (!parts) return [stretch]
  const changes: TextChange[] = []
  let at = stretch.from
  for (const { added, removed, value } of parts) {
    const to = added ? at : at + value.length
    if (added || removed) {
      const { from, insert } = (changes.at(-1)?.to === at && changes.pop()) || { from: at, insert: '' }
      changes.push({ from, to, insert: added ? insert + value : insert })
    }
    at = to
  }
  return changes
}

/** Where a position is after the changes. It stays before what is inserted right at it, unless it `followsInsertion`. */
export function mapPosition(position: number, changes: TextChange[], followsInsertion = false): number {
  let shift = 0
  for (const { from, to, insert } of changes) {
    if (from > position || (from === position && !(followsInsertion && to === from))) break
    shift += insert.length - (Math.min(to, position) - from)
  }
  return position + shift
}

/** Makes the edits that led from `base` to `mine` in `theirs`, which came from `base` too. */
export function rebaseText(base: string, mine: string, theirs: string): string {
  if (base === theirs) return mine
  const moved = textChanges(base, theirs)
  return textChanges(base, mine).reduceRight((text, { from, to, insert }) => {
    const start = mapPosition(from, moved, to > from)
    return text.slice(0, start) + insert + text.slice(Math.max(start, mapPosition(to, moved)))
  }, theirs)
}
