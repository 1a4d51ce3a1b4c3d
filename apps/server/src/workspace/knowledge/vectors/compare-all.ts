import { writeJson } from '@baton/spec'
import { breathe, type Db } from '../../../platform/database/database.ts'
import { bestFirst, type Hit, RANKED } from '../hits.ts'

/** Passages of one ingestion, from `first` to `last`. */
export interface Range {
  id: number
  first: number
  last: number
}

/** The same passages, in groups of about `size`. */
function* slicesOf(ranges: Range[], size: number) {
  let slice: Range[] = []
  let count = 0
  for (const range of ranges) {
    for (let first = range.first; first <= range.last; first += size) {
      const last = Math.min(first + size - 1, range.last)
      slice.push({ id: range.id, first, last })
      count += last - first + 1
      if (count < size) continue
      yield slice
      slice = []
      count = 0
    }
  }
  if (count > 0) yield slice
}

/** Compares the vector with each passage's, a slice at a time. Vectors have length 1, so their product is their cosine. */
export async function compareAll(
  db: Db,
  ranges: Range[],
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
  const hits: Hit[] = []
  for (const slice of slicesOf(ranges, hasPgvector ? 1_000 : 200)) {
    signal?.throwIfAborted()
    hits.push(...(await db.$queryRawUnsafe<Hit[]>(sql, writeJson(slice), `{${vector}}`, vector.length)))
    await breathe()
  }
  return hits.sort(bestFirst).slice(0, RANKED)
}
