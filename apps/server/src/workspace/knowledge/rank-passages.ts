import { type Language, writeJson } from '@baton/spec'
import { breathe, type Db } from '../../platform/database/database.ts'
import { searchWords } from './search-words.ts'

/** How many passages each ranking puts forward. */
const RANKED = 50
/** A word in more passages than this only adds to the score of those that are found anyway. */
const COMMON = 1_000
/** The words of a question that count: the rarest. */
const MAX_TERMS = 16
/** The usual constant of reciprocal rank fusion. */
const FUSION_K = 60

/** A passage, by the ingestion that read its file. */
export interface Hit {
  id: number
  number: number
}

/** An ingestion, and how many passages it has done. */
interface Done {
  id: number
  done: number
}

/**
 * Any word may match. Postgres's own rank treats all words alike, so each is weighted by its rarity in these files,
 * as in BM25.
 */
export async function rankByWords(db: Db, texts: Done[], language: Language, query: string): Promise<Hit[]> {
  const ids = texts.map(({ id }) => id)
  const total = texts.reduce((sum, { done }) => sum + done, 0)
  const [, hits] = await db.$transaction([
    // Under a LIMIT the planner expects to find enough soon, and would read every passage for a rare word.
    db.$executeRaw`SET LOCAL enable_seqscan = off`,
    db.$queryRaw<Hit[]>`
      WITH found AS MATERIALIZED (
        SELECT term, ARRAY(
          SELECT ctid FROM "Passage" WHERE words @@ term AND "ingestionId" + 0 = ANY(${ids}::int[]) LIMIT ${COMMON}
        ) AS rows
        FROM (
          SELECT quote_literal(lexeme)::tsquery AS term
          FROM unnest(to_tsvector(${language}::text::regconfig, ${searchWords(query, language)}::text))
        ) AS asked
      ), terms AS MATERIALIZED (
        SELECT term, rows, ln(1 + (${total}::float8 - cardinality(rows) + 0.5) / (cardinality(rows) + 0.5)) AS rarity
        FROM found WHERE cardinality(rows) > 0 ORDER BY cardinality(rows), term LIMIT ${MAX_TERMS}
      ), candidates AS (
        SELECT unnest(rows) FROM terms WHERE cardinality(rows) < ${COMMON}
        UNION (
          SELECT ctid FROM "Passage"
          WHERE words @@ (SELECT string_agg(term::text, ' & ')::tsquery FROM terms)
            AND "ingestionId" + 0 = ANY(${ids}::int[])
          LIMIT ${COMMON})
        UNION (SELECT unnest(rows) FROM (SELECT rows FROM terms LIMIT 1) AS rarest)
      )
      SELECT "ingestionId" AS id, number FROM "Passage" WHERE ctid = ANY(ARRAY(SELECT * FROM candidates))
      ORDER BY (SELECT sum(rarity * ts_rank('{0.7,0,0,1}', words, term, 1)) FROM terms WHERE words @@ term) DESC, 1, 2
      LIMIT ${RANKED}`,
  ])
  return hits
}

/** Ranges of passages, in groups of about `size`. */
function* slicesOf(ingestions: Done[], size: number) {
  let slice: { id: number; first: number; last: number }[] = []
  let count = 0
  for (const { id, done } of ingestions) {
    for (let first = 0; first < done; first += size) {
      const last = Math.min(first + size, done) - 1
      slice.push({ id, first, last })
      count += last - first + 1
      if (count < size) continue
      yield slice
      slice = []
      count = 0
    }
  }
  if (count > 0) yield slice
}

/**
 * Compares the vector with every passage's, a slice at a time. The hits bear the ids of `embeddings`.
 * Vectors have length 1, so their product is their cosine.
 */
export async function rankByVector(
  db: Db,
  embeddings: Done[],
  vector: number[],
  { hasPgvector, signal }: { hasPgvector: boolean; signal?: AbortSignal },
): Promise<Hit[]> {
  const product = hasPgvector
    ? '-(vector::vector <#> (SELECT $2::text::real[]::vector))'
    : '(SELECT sum(a * b) FROM unnest(vector::float8[], (SELECT $2::text::float8[])) AS pair(a, b))'
  const sql = `
    SELECT id, number, ${product} AS score
    FROM json_to_recordset($1::text::json) AS slice(id int, first int, last int), LATERAL (
      SELECT number, vector FROM "PassageVector"
      WHERE "ingestionId" = id AND number BETWEEN first AND last AND cardinality(vector) = $3 OFFSET 0
    ) AS stored
    ORDER BY score DESC, 1, 2 LIMIT ${RANKED}`
  const hits: (Hit & { score: number })[] = []
  for (const slice of slicesOf(embeddings, hasPgvector ? 1_000 : 200)) {
    signal?.throwIfAborted()
    hits.push(...(await db.$queryRawUnsafe<typeof hits>(sql, writeJson(slice), `{${vector}}`, vector.length)))
    await breathe()
  }
  return hits.sort((a, b) => b.score - a.score).slice(0, RANKED)
}

/** Reciprocal rank fusion, which needs no common scale of scores. */
export function fuseRankings(rankings: Hit[][]): Hit[] {
  const fused = new Map<string, Hit & { score: number }>()
  for (const ranking of rankings) {
    for (const [rank, { id, number }] of ranking.entries()) {
      const key = `${id}/${number}`
      fused.set(key, { id, number, score: (fused.get(key)?.score ?? 0) + 1 / (FUSION_K + rank + 1) })
    }
  }
  return [...fused.values()].sort((a, b) => b.score - a.score)
}
