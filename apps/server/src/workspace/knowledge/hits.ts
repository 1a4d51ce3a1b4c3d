import type { Db } from '../../platform/database/database.ts'

/** How many passages each ranking puts forward. */
export const RANKED = 50

/** A passage, by the ingestion that read its file. */
export interface Hit {
  id: number
  number: number
  score: number
  /** From 0 to 1: how far it is singled out by a code in the question, which a look-alike must not outrank. */
  exactness?: number
}

export const bestFirst = (a: Hit, b: Hit): number => b.score - a.score || a.id - b.id || a.number - b.number

const keyOf = ({ id, number }: Pick<Hit, 'id' | 'number'>) => `${id}/${number}`

/** Brings each ranking's scores to a scale from `floor` to its best, and takes their mean. */
export function fuseRankings(rankings: { hits: Hit[]; floor: number }[]): Hit[] {
  const fused = new Map<string, Hit>()
  for (const { hits, floor } of rankings) {
    const range = (hits[0]?.score ?? 0) - floor || 1
    for (const { id, number, score, exactness = 0 } of hits) {
      const key = keyOf({ id, number })
      const share = (score - floor) / range / rankings.length
      fused.set(key, { id, number, score: (fused.get(key)?.score ?? 0) + share + exactness })
    }
  }
  return [...fused.values()].sort(bestFirst)
}

export async function withTexts(db: Db, hits: Hit[]): Promise<(Hit & { location: string | null; text: string })[]> {
  const rows = await db.$queryRaw<{ id: number; number: number; location: string | null; text: string }[]>`
    SELECT id, hit.number, location, text
    FROM unnest(${hits.map(({ id }) => id)}::int[], ${hits.map(({ number }) => number)}::int[]) AS hit(id, number),
      LATERAL (SELECT location, text FROM "Passage" WHERE "ingestionId" = id AND number = hit.number OFFSET 0) AS stored`
  const byKey = new Map(rows.map((row) => [keyOf(row), row]))
  return hits.flatMap((hit) => {
    const row = byKey.get(keyOf(hit))
    return row ? { ...hit, ...row } : []
  })
}
