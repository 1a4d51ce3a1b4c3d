import type { Detector, Range } from './detector.ts'
import { foldLetters } from './fold.ts'

const IN_WORD = /[\p{L}\p{N}\p{M}]/u
/** Scripts that put no space between words, or, as Korean does, none before a particle. */
const UNSPACED =
  /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u
/** A mark, or the rest of a Korean syllable, which folding takes apart. */
const CONTINUES_LETTER = /[\p{M}\u1160-\u11ff]/u

function isBoundary(text: string, index: number): boolean {
  const [left, right] = [text.charAt(index - 1), text.charAt(index)]
  if (!IN_WORD.test(left) || !IN_WORD.test(right)) return true
  return !CONTINUES_LETTER.test(right) && (UNSPACED.test(left) || UNSPACED.test(right))
}

/** Finds whole words and phrases in text that `foldLetters` has folded. */
export function createWordsDetector(words: readonly string[]): Detector {
  const sorted = [...new Set(words.map((word) => foldLetters(word).text.trim()))].filter(Boolean).sort()

  /** The first of `sorted[from..to]`, which share `depth` characters, whose next one is not below `code`. */
  function firstFrom(from: number, to: number, depth: number, code: number): number {
    let [low, high] = [from, to]
    while (low < high) {
      const middle = (low + high) >>> 1
      if ((sorted[middle] ?? '').charCodeAt(depth) >= code) high = middle
      else low = middle + 1
    }
    return low
  }

  function scan(text: string): { ranges: Range[]; open: number } {
    const ranges: Range[] = []
    let open = text.length
    for (let start = 0; start < text.length; start++) {
      if (!isBoundary(text, start)) continue
      let [from, to, end, longest] = [0, sorted.length, start, start]
      while (from < to && end < text.length) {
        const code = text.charCodeAt(end)
        from = firstFrom(from, to, end - start, code)
        to = firstFrom(from, to, end - start, code + 1)
        end++
        if (from < to && sorted[from]?.length === end - start && isBoundary(text, end)) longest = end
      }
      if (from < to) open = Math.min(open, start)
      if (longest > start) ranges.push({ start, end: longest })
    }
    return { ranges, open }
  }

  return { find: (text) => scan(text).ranges, unsettledFrom: (text) => scan(text).open }
}
