import type { DetectorName, Guardrail } from '@baton/spec'
import type { Detector, Metered } from './detector.ts'
import { type Folded, foldLetters, foldSigns, withoutUnfinished } from './fold.ts'
import { createPatternDetector } from './pattern.ts'
import { createWordsDetector } from './words.ts'

export interface Found {
  start: number
  end: number
  what: DetectorName | 'words' | 'pattern'
}

export interface Finder {
  /** The ranges are sorted, and do not overlap. The words before a number count, so give it the text from its start. */
  find(text: string, metered?: Metered): Found[]
  /**
   * For streams. Whatever follows the text, the matches that start before this index stay as they are, and end at or
   * before it.
   */
  unsettledFrom(text: string, metered?: Metered): number
}

const LOADERS: Record<DetectorName, (guardrail: Guardrail) => Promise<Detector>> = {
  card: async () => (await import('./card.ts')).card,
  iban: async () => (await import('./iban.ts')).iban,
  email: async () => (await import('./email.ts')).email,
  phone: async ({ countries = [] }) => (await import('./phone.ts')).createPhoneDetector(countries),
  secret: async () => (await import('./secret.ts')).secret,
}

const asWritten = (text: string): Folded => ({ text, indexOf: (index) => index, rangeOf: (range) => range })

/** Ranges that overlap become one, named after the first, so that no part of either is left. */
export function joinOverlaps(ranges: Found[]): Found[] {
  const joined: Found[] = []
  for (const range of ranges.sort((a, b) => a.start - b.start || b.end - a.end)) {
    const last = joined.at(-1)
    if (last && range.start < last.end) last.end = Math.max(last.end, range.end)
    else joined.push(range)
  }
  return joined
}

function createFinder(fold: (text: string) => Folded, detectors: (readonly [Found['what'], Detector])[]): Finder {
  const findIn = ({ text, rangeOf }: Folded, metered: Metered = (step) => step()) =>
    joinOverlaps(
      detectors.flatMap(([what, { find }]) => find(text, metered).map((range) => ({ ...rangeOf(range), what }))),
    )
  return {
    find: (text, metered) => findIn(fold(text), metered),
    unsettledFrom(text, metered) {
      const finished = withoutUnfinished(text)
      const folded = fold(finished)
      const open = folded.indexOf(Math.min(...detectors.map(([, detector]) => detector.unsettledFrom(folded.text))))
      const reaching = findIn(folded, metered).find(({ end }) => end > open || end === finished.length)
      return Math.min(open, reaching?.start ?? open)
    },
  }
}

async function load(guardrail: Guardrail): Promise<Finder> {
  const { detect = [], words, pattern } = guardrail
  if (pattern !== undefined) return createFinder(asWritten, [['pattern', createPatternDetector(pattern)]])
  if (words) return createFinder(foldLetters, [['words', createWordsDetector(words)]])
  const detectors = await Promise.all(detect.map(async (name) => [name, await LOADERS[name](guardrail)] as const))
  return createFinder(foldSigns, detectors)
}

const finders = new WeakMap<Guardrail, Promise<Finder>>()

/** For a guardrail with `detect`, `words` or `pattern`. Rejects with a `BatonError` if the pattern does not compile. */
export function loadFinder(guardrail: Guardrail): Promise<Finder> {
  const finder = finders.get(guardrail) ?? load(guardrail)
  finders.set(guardrail, finder)
  return finder
}
