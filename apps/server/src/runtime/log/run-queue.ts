import type { RunEvent } from '@baton/spec'
import { type Database, type Sql, sql } from '../../platform/database/database.ts'
import { Prisma } from '../../platform/database/generated/client.ts'

export const LEASE_SECONDS = 10

const LEASE = Prisma.raw(`interval '${LEASE_SECONDS} seconds'`)
export const LEASE_END = sql`now() + ${LEASE}`

/** A run that one worker has to itself, for as long as it renews its lease. */
export interface Claim {
  id: string
  conversationId: string
  projectId: string
  snapshotHash: string
  version: number | null
  epoch: number
  attempts: number
  lastSeq: number
  /** The log so far, where it is at hand. */
  events?: RunEvent[]
}

/**
 * A run is its own job: its `dueAt` says from when a worker may take it, and a claim moves that to the end of a lease.
 * So the statement that stores, pauses or ends a run also queues it or takes it off, and the two cannot disagree.
 */
export class RunQueue {
  private constructor(
    private readonly database: Database,
    private readonly isDue: Sql,
  ) {}

  static async open(database: Database): Promise<RunQueue> {
    const { db, peers } = database
    if (peers) {
      // No worker could renew a lease while the database was away, so each gets the time to do that first.
      const mayBeTaken = sql`status = 'queued' OR pg_postmaster_start_time() + ${LEASE} <= now()`
      return new RunQueue(database, sql`"dueAt" <= now() AND (${mayBeTaken})`)
    }
    // With the embedded database, whoever holds a lease was the previous process.
    await db.$executeRaw`UPDATE "Run" SET "dueAt" = now() WHERE status IN ('queued', 'running') AND "dueAt" > now()`
    return new RunQueue(database, sql`"dueAt" <= now()`)
  }

  /** Claims the oldest runs that are due, from whoever had them. */
  take(count: number, held: Claim[]): Promise<Claim[]> {
    return this.database.db.$queryRaw`
      WITH due AS MATERIALIZED (
        SELECT id FROM "Run"
        WHERE status IN ('queued', 'running') AND ${this.isDue} AND id <> ALL(${held.map(({ id }) => id)}::text[])
        ORDER BY position LIMIT ${count} FOR NO KEY UPDATE SKIP LOCKED
      )
      UPDATE "Run" r SET epoch = epoch + 1, attempts = attempts + 1, "dueAt" = ${LEASE_END} FROM due WHERE r.id = due.id
      RETURNING r.id, "conversationId", "projectId", "snapshotHash", version, epoch, attempts, "lastSeq"`
  }

  /** Renews leases. Returns the claims whose runs have ended, been deleted or gone to another worker. */
  async renew(claims: Claim[]): Promise<Claim[]> {
    // To wait for several rows could deadlock. A row that is locked for a step is renewed by that step.
    const rows = await this.database.urgentQuery<{ id: string }>(sql`
      WITH held AS NOT MATERIALIZED (
        SELECT * FROM unnest(${claims.map(({ id }) => id)}::text[], ${claims.map(({ epoch }) => epoch)}::int[]) AS held(id, epoch)
      ), renewed AS (
        UPDATE "Run" SET "dueAt" = ${LEASE_END} WHERE id IN (
          SELECT id FROM "Run" r JOIN held USING (id, epoch) WHERE "dueAt" IS NOT NULL FOR NO KEY UPDATE OF r SKIP LOCKED
        )
      )
      SELECT id FROM "Run" JOIN held USING (id, epoch) WHERE "endedAt" IS NULL`)
    const kept = new Set(rows.map(({ id }) => id))
    return claims.filter(({ id }) => !kept.has(id))
  }

  /** Lets any worker take the run at once. A claim that ends in an orderly way does not count as a crash. */
  async giveBack({ id, epoch }: Claim, { isOrderly }: { isOrderly: boolean }): Promise<void> {
    await this.database.db.$executeRaw`
      UPDATE "Run" SET "dueAt" = now(), epoch = epoch + 1, attempts = greatest(0, attempts - ${Number(isOrderly)}::int)
      WHERE id = ${id} AND epoch = ${epoch} AND "dueAt" IS NOT NULL`
  }
}
