import type { Language } from '@baton/spec'
import { LRUCache } from 'lru-cache'
import type { Db } from '../../../platform/database/database.ts'
import { hasDigit, splitWords, type Words } from './split-words.ts'

/** Reduces words to their stems with Postgres's Snowball dictionaries, and drops stop words. */
export class Stemmer {
  /** By language and word. A stop word's is empty. */
  private readonly known = new LRUCache<string, string>({ maxSize: 50_000, sizeCalculation: () => 1 })

  constructor(private readonly db: Db) {}

  async wordsOf(texts: string[], language: Language): Promise<Words[]> {
    const split = texts.map((text) => splitWords(text, language))
    if (language === 'simple') return split
    const distinct = new Set(split.flatMap(({ words, codes, variants }) => [...words, ...codes, ...variants]))
    const stems = await this.stemsOf(
      [...distinct].filter((word) => !hasDigit(word)),
      language,
    )
    const stem = (words: string[]) => words.map((word) => stems.get(word) ?? word).filter(Boolean)
    return split.map(({ words, codes, variants }) => ({
      words: stem(words),
      codes: stem(codes),
      variants: stem(variants),
    }))
  }

  private async stemsOf(words: string[], language: Language): Promise<Map<string, string | undefined>> {
    const stems = new Map(words.map((word) => [word, this.known.get(`${language} ${word}`)]))
    const unknown = words.filter((word) => stems.get(word) === undefined)
    if (unknown.length === 0) return stems
    const [{ line }] = await this.db.$queryRaw<[{ line: string }]>`
      SELECT string_agg(coalesce((ts_lexize(${`${language}_stem`}::text::regdictionary, word))[1], ''), ' ' ORDER BY place) AS line
      FROM string_to_table(${unknown.join(' ')}::text, ' ') WITH ORDINALITY AS asked(word, place)`
    const answers = line.split(' ')
    for (const [index, word] of unknown.entries()) {
      stems.set(word, answers[index])
      this.known.set(`${language} ${word}`, answers[index])
    }
    return stems
  }
}
