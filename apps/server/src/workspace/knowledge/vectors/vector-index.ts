import { breathe, type Db } from '../../../platform/database/database.ts'
import type { Ingestion } from '../../../platform/database/generated/client.ts'
import type { Hit } from '../hits.ts'
import { compareAll, type Range } from './compare-all.ts'
import { createGraph, GRAPH_TABLES, graphForm, graphTable } from './graph-tables.ts'

/** Up to this many passages, comparing them all is about as quick as the graph, and misses nothing. */
const EXACT_UP_TO = 2_000
/** Adding to a graph holds up the embedded database, and with it the server. */
const ADDED_AT_ONCE = 16

type Embedding = Pick<Ingestion, 'id' | 'state' | 'done'>

const rangeOf = ({ id, done }: Embedding): Range => ({ id, first: 0, last: done - 1 })

/** Finds the stored vectors that are nearest to a question's: through a graph where pgvector has one, or else exactly. */
export class VectorIndex {
  private abilities: { hasPgvector: boolean; hasGraphs: boolean; isEmbedded: boolean } | undefined

  constructor(
    private readonly db: Db,
    private readonly exactUpTo = EXACT_UP_TO,
  ) {}

  /** Installs the extension if it can. No migration does, since a server may lack it or refuse it to this user. */
  async inspect() {
    if (!this.abilities) {
      await this.db.$executeRaw`CREATE EXTENSION IF NOT EXISTS vector`.catch(() => {})
      // Before 0.8, a walk through the graph stopped at other knowledge bases' vectors.
      const [abilities] = await this.db.$queryRaw<[NonNullable<typeof this.abilities>]>`
        SELECT to_regtype('vector') IS NOT NULL AS "hasPgvector", version() ~* 'emscripten|emcc' AS "isEmbedded",
          to_regtype('vector') IS NOT NULL AND EXISTS (
            SELECT FROM pg_extension WHERE extname = 'vector' AND extversion !~ '^0[.][0-7][.]'
          ) AS "hasGraphs"`
      this.abilities = abilities
    }
    return this.abilities
  }

  /** Adds to the graph whatever an ingestion has stored and the graph lacks. */
  async catchUp(id: number, signal?: AbortSignal): Promise<void> {
    const { hasGraphs, isEmbedded } = await this.inspect()
    if (!hasGraphs) return
    const [stored] = await this.db.$queryRaw<{ dimensions: number; last: number }[]>`
      SELECT cardinality(vector) AS dimensions, (SELECT max(number) FROM "PassageVector" WHERE "ingestionId" = ${id}) AS last
      FROM "PassageVector" WHERE "ingestionId" = ${id} AND number = 0`
    if (!stored) return
    const { dimensions, last } = stored
    const table = graphTable(dimensions)
    if (!(await this.graphs()).includes(dimensions))
      await this.db.$executeRawUnsafe(createGraph(dimensions, isEmbedded))
    const [{ next }] = await this.db.$queryRawUnsafe<[{ next: number }]>(
      `SELECT coalesce(max(number) + 1, 0) AS next FROM ${table} WHERE "ingestionId" = $1`,
      id,
    )
    const add = `
      INSERT INTO ${table} ("ingestionId", number, point)
      SELECT "ingestionId", number, ${graphForm(dimensions).pointOf('vector')} FROM "PassageVector"
      WHERE "ingestionId" = $1 AND number >= $2 AND number < $2 + ${ADDED_AT_ONCE} AND cardinality(vector) = ${dimensions}
      ON CONFLICT DO NOTHING`
    for (let first = next; first <= last; first += ADDED_AT_ONCE) {
      signal?.throwIfAborted()
      await this.db.$executeRawUnsafe(add, id, first)
      await breathe()
    }
  }

  /**
   * The ready ingestions that their graph lacks: after a restore, or once pgvector has been installed.
   * On the embedded database, a graph that is mostly dead is dropped first.
   */
  async unindexed(): Promise<number[]> {
    if (!(await this.db.passageVector.findFirst({ select: { number: true } }))) return []
    const { hasGraphs, isEmbedded } = await this.inspect()
    if (!hasGraphs) return []
    for (const table of isEmbedded ? (await this.graphs()).map(graphTable) : []) {
      await this.db.$executeRawUnsafe(`DO $$ BEGIN
        IF (SELECT max(serial) > 2 * count(*) + ${this.exactUpTo} FROM ${table}) THEN DROP TABLE ${table}; END IF;
      END $$`)
    }
    const lacking = (await this.graphs()).map(
      (dimensions) =>
        `AND NOT EXISTS (SELECT FROM ${graphTable(dimensions)} WHERE "ingestionId" = id AND number = done - 1)`,
    )
    const rows = await this.db.$queryRawUnsafe<{ id: number }[]>(
      `SELECT id FROM "Ingestion" WHERE "sourceId" IS NOT NULL AND state = 'ready' AND done > 0 ${lacking.join(' ')}`,
    )
    return rows.map(({ id }) => id)
  }

  /** The hits bear the ids of `embeddings`. */
  async nearest(embeddings: Embedding[], vector: number[], signal?: AbortSignal): Promise<Hit[]> {
    const { hasPgvector, hasGraphs } = await this.inspect()
    const ready = embeddings.filter(({ state }) => state === 'ready')
    const isLarge = ready.reduce((sum, { done }) => sum + done, 0) > this.exactUpTo
    const walked = hasGraphs && isLarge ? await this.walk(ready, vector) : undefined
    const rest = walked ? embeddings.filter(({ state }) => state !== 'ready') : embeddings
    return compareAll(this.db, [...(walked ?? []), ...rest.map(rangeOf)], vector, { hasPgvector, signal })
  }

  private async graphs(): Promise<number[]> {
    return (await this.db.$queryRawUnsafe<{ dimensions: number }[]>(GRAPH_TABLES)).map(({ dimensions }) => dimensions)
  }

  /** The passages that are near in the graph. None, if the walk gives up among the vectors of other knowledge bases. */
  private async walk(embeddings: Embedding[], vector: number[]): Promise<Range[] | undefined> {
    if (!(await this.graphs()).includes(vector.length)) return undefined
    const { pointOf, distance, candidates } = graphForm(vector.length)
    const [, near] = await this.db.$transaction([
      this.db.$executeRaw`
        SELECT set_config('hnsw.iterative_scan', 'relaxed_order', true), set_config('enable_seqscan', 'off', true),
          set_config('hnsw.ef_search', ${String(candidates)}, true)`,
      this.db.$queryRawUnsafe<Range[]>(
        `SELECT "ingestionId" AS id, number AS first, number AS last FROM ${graphTable(vector.length)}
         WHERE "ingestionId" + 0 = ANY($1::int[])
         ORDER BY point ${distance} (SELECT ${pointOf('$2::text::real[]')}) LIMIT ${candidates}`,
        `{${embeddings.map(({ id }) => id)}}`,
        `{${vector}}`,
      ),
    ])
    return near.length === candidates ? near : undefined
  }
}
