import type { Language } from '@baton/spec'
import type { Db } from '../../../platform/database/database.ts'
import { bestFirst, type Hit, RANKED, withTexts } from '../hits.ts'
import { seriesOf, type Words } from './split-words.ts'
import { POSTING_SIZE, type Postings, type WordIndex } from './word-index.ts'

/** BM25's usual constants. */
const K1 = 1.2
const B = 0.75
/** A variant is a guess at what was meant, and mostly repeats words that count already. */
const VARIANT_WEIGHT = 0.3
/** What two neighbouring words of the question add when a passage has them side by side, or within `WINDOW` words. */
const ADJACENT_WEIGHT = 0.12
const NEAR_WEIGHT = 0.06
const WINDOW = 8
/** A code in up to this many passages puts them first. In more, it is the name of a subject, and counts for less. */
const FEW = 3

/** An ingestion that has read its file. */
interface Text {
  id: number
  done: number
  wordCount: number
}

function weightsOf({ words, codes, variants }: Words): Map<string, number> {
  const weights = new Map<string, number>()
  const add = (terms: string[], weight: number) => {
    for (const term of terms) weights.set(term, (weights.get(term) ?? 0) + weight)
  }
  add([...words, ...codes], 1)
  add([...variants, ...words.filter((word) => word.includes('.')).map(seriesOf)], VARIANT_WEIGHT)
  return weights
}

/** What a question names exactly: also `XK 123`, but not `5pm`, nor `in 2020`, whose first word is a stop word. */
function codesOf({ words, codes, variants }: Words): Set<string> {
  const spaced = variants.filter((variant) => words.includes(/^(\p{L}+)\d{3,}$/u.exec(variant)?.[1] ?? ''))
  return new Set([...codes.filter((code) => !/^\d{1,3}\p{L}+$/u.test(code)), ...spaced])
}

/** One score for each passage of a knowledge base. */
class Scores {
  readonly total: number
  readonly meanLength: number
  private readonly starts = new Map<number, number>()
  private readonly scores: Float32Array
  private readonly exactness: Float32Array

  constructor(private readonly texts: Text[]) {
    let total = 0
    for (const { id, done } of texts) {
      this.starts.set(id, total)
      total += done
    }
    this.total = total
    this.meanLength = texts.reduce((sum, { wordCount }) => sum + wordCount, 0) / total || 1
    this.scores = new Float32Array(total)
    this.exactness = new Float32Array(total)
  }

  rarity({ length }: Postings): number {
    const count = length / POSTING_SIZE
    return Math.log(1 + (this.total - count + 0.5) / (count + 0.5))
  }

  /** Each repetition adds less, and less in a long passage. */
  saturated(count: number, length: number): number {
    return (count * (K1 + 1)) / (count + K1 * (1 - B + (B * length) / this.meanLength))
  }

  add(postings: Postings, weight: number, exactness: number): void {
    const worth = weight * this.rarity(postings)
    for (let at = 0, id = -1, start = 0; at < postings.length; at += POSTING_SIZE) {
      if (postings[at] !== id) {
        id = postings[at] ?? 0
        start = this.starts.get(id) ?? 0
      }
      const place = start + (postings[at + 1] ?? 0)
      this.scores[place] =
        (this.scores[place] ?? 0) + worth * this.saturated(postings[at + 2] ?? 0, postings[at + 3] ?? 0)
      if (exactness) this.exactness[place] = (this.exactness[place] ?? 0) + exactness
    }
  }

  best(): Hit[] {
    const hits: Hit[] = []
    let [place, least] = [0, 0]
    for (const { id, done } of this.texts) {
      for (let number = 0; number < done; number++, place++) {
        const score = this.scores[place] ?? 0
        if (score <= least || hits.push({ id, number, score, exactness: this.exactness[place] }) < 2 * RANKED) continue
        hits.sort(bestFirst).length = RANKED
        least = hits.at(-1)?.score ?? 0
      }
    }
    return hits.sort(bestFirst).slice(0, RANKED)
  }
}

/** How often `second` comes right after `first`, and how often near it. */
function meetings(words: string[], first: string, second: string): { adjacent: number; near: number } {
  const met = { adjacent: 0, near: 0 }
  for (let at = words.indexOf(first); at >= 0; at = words.indexOf(first, at + 1)) {
    if (words[at + 1] === second) met.adjacent++
    if (words.slice(Math.max(0, at - WINDOW + 1), at + WINDOW).includes(second)) met.near++
  }
  return met
}

/** BM25 over every passage that has any of the words. Among the best, those that have them together then move up. */
export async function rankByWords(
  { db, words: index }: { db: Db; words: WordIndex },
  texts: Text[],
  language: Language,
  query: string,
): Promise<Hit[]> {
  const [asked] = await index.stemmer.wordsOf([query], language)
  if (!asked) return []
  const weights = weightsOf(asked)
  const found = await index.find(
    [...weights.keys()],
    texts.map(({ id }) => id),
  )
  const scores = new Scores(texts)
  const codes = codesOf(asked)
  const rarities = new Map<string, number>()
  for (const [term, postings] of found) {
    const exactness = codes.has(term) ? Math.min(1, (FEW * POSTING_SIZE) / postings.length) / codes.size : 0
    scores.add(postings, weights.get(term) ?? 0, exactness)
    rarities.set(term, scores.rarity(postings))
  }
  const best = scores.best()
  const pairs = asked.words
    .slice(1)
    .map((second, at) => [asked.words[at] ?? '', second] as const)
    .filter(([first, second]) => first !== second)
  if (pairs.length === 0 || best.length < 2) return best

  const hits = await withTexts(db, best)
  const passages = await index.stemmer.wordsOf(
    hits.map(({ location, text }) => `${location ?? ''} | ${text}`),
    language,
  )
  for (const [at, hit] of hits.entries()) {
    const words = passages[at]?.words ?? []
    for (const [first, second] of pairs) {
      const { adjacent, near } = meetings(words, first, second)
      const closeness =
        ADJACENT_WEIGHT * scores.saturated(adjacent, words.length) + NEAR_WEIGHT * scores.saturated(near, words.length)
      hit.score += closeness * ((rarities.get(first) ?? 0) + (rarities.get(second) ?? 0))
    }
  }
  return hits.sort(bestFirst)
}
