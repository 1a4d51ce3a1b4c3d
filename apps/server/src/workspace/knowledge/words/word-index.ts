import { type Language, writeJson } from '@baton/spec'
import { LRUCache } from 'lru-cache'
import { breathe, type Db, sql } from '../../../platform/database/database.ts'
import { sha256 } from '../../../platform/sha256.ts'
import { Stemmer } from './stemmer.ts'

/**
 * A row of `PassageWord` lists where one word is in a block of this many passages. Each entry has four bytes: the
 * passage's place in the block, how often it has the word, and in two bytes how many words it has.
 */
export const BLOCK_PASSAGES = 256
const ENTRY_BYTES = 4
/** Storing them holds up the embedded database, and with it the server. */
const ROWS_AT_ONCE = 1_000
const FEW_SOURCES = 100
const CACHE_BYTES = 32 * 1024 ** 2
/** A word in a heading counts as this many in the text. */
const HEADING_WEIGHT = 2

/** The passages that have a word: for each, its ingestion, its number, the word's count, and its length in words. */
export type Postings = Int32Array
export const POSTING_SIZE = 4

/** Each block comes as its ingestion, its first passage, the size of its entries, and those. */
function decodeBlocks(bytes: Buffer): Postings {
  const postings = new Int32Array((bytes.length / ENTRY_BYTES) * POSTING_SIZE)
  let filled = 0
  for (let at = 0; at < bytes.length; ) {
    const id = bytes.readInt32BE(at)
    const first = bytes.readInt32BE(at + 4)
    const end = at + 12 + bytes.readInt32BE(at + 8)
    for (at += 12; at < end; at += ENTRY_BYTES) {
      postings[filled++] = id
      postings[filled++] = first + bytes.readUInt8(at)
      postings[filled++] = bytes.readUInt8(at + 1)
      postings[filled++] = bytes.readUInt16BE(at + 2)
    }
  }
  return postings.slice(0, filled)
}

/** An inverted index. Postgres's own keeps no counts, so it would have to read every passage that has a common word. */
export class WordIndex {
  readonly stemmer: Stemmer
  /** What has been read never changes, and the words that cost most to look up are those that questions share. */
  private readonly recent = new LRUCache<string, Postings>({
    maxSize: CACHE_BYTES,
    sizeCalculation: ({ byteLength }) => byteLength + 500,
  })

  constructor(private readonly db: Db) {
    this.stemmer = new Stemmer(db)
  }

  /** Adds a block of passages, if it is not there. Returns how many words they have. */
  async add(
    { id, first }: { id: number; first: number },
    passages: { heading: string; text: string }[],
    language: Language,
  ): Promise<number> {
    const texts = passages.map(({ heading, text }) => `${`${heading} | `.repeat(HEADING_WEIGHT)}${text}`)
    const entries = new Map<string, number[]>()
    let wordCount = 0
    for (const [place, { words, codes, variants }] of (await this.stemmer.wordsOf(texts, language)).entries()) {
      const counts = new Map<string, number>()
      for (const word of [...words, ...codes, ...variants]) counts.set(word, (counts.get(word) ?? 0) + 1)
      for (const [word, count] of counts) {
        if (!entries.has(word)) entries.set(word, [])
        entries.get(word)?.push(place, Math.min(count, 255), words.length >> 8, words.length & 255)
      }
      wordCount += words.length
    }
    // In the key's order, so that a statement writes to few pages of its index.
    const rows = [...entries.keys()]
      .sort()
      .map((word) => ({ word, bytes: Buffer.from(entries.get(word) ?? []).toString('base64') }))
    while (rows.length > 0) {
      await breathe()
      await this.db.$executeRaw`
        INSERT INTO "PassageWord"
        SELECT word, ${id}::int, ${first}::int, decode(bytes, 'base64')
        FROM json_to_recordset(${writeJson(rows.splice(0, ROWS_AT_ONCE))}::text::json) AS row(word text, bytes text)
        ON CONFLICT DO NOTHING`
    }
    return wordCount
  }

  /** Where each word is, in ingestions that are ready. */
  async find(words: string[], ingestionIds: number[]): Promise<Map<string, Postings>> {
    const ids = `{${ingestionIds}}`
    const scope = sha256(ids)
    const found = new Map<string, Postings>()
    for (const word of words) {
      const postings = this.recent.get(scope + word)
      if (postings) found.set(word, postings)
    }
    const unknown = words.filter((word) => !found.has(word))
    if (unknown.length === 0) return found
    // With `+ 0`, Postgres walks a word's rows once, rather than look for the word in each source.
    const id = ingestionIds.length > FEW_SOURCES ? sql`"ingestionId" + 0` : sql`"ingestionId"`
    const rows = await this.db.$queryRaw<{ word: string; blocks: string | null }[]>`
      SELECT asked.word, (
        SELECT encode(string_agg(int4send("ingestionId") || int4send(first) || int4send(length(entries)) || entries, ''), 'base64')
        FROM "PassageWord" WHERE word = asked.word AND ${id} = ANY(${ids}::int[])
      ) AS blocks
      FROM string_to_table(${unknown.join(' ')}::text, ' ') AS asked(word)`
    for (const { word, blocks } of rows) {
      const postings = decodeBlocks(Buffer.from(blocks ?? '', 'base64'))
      found.set(word, postings)
      this.recent.set(scope + word, postings)
    }
    return found
  }
}
