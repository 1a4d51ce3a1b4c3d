import { writeJson } from '@baton/spec'
import { breathe } from '../../platform/database/breathe.ts'
import type { Db } from '../../platform/database/database.ts'
import { readTallies } from './read-tallies.ts'

/** Small enough that the embedded database's one connection is never held for long. */
const BATCH_SIZE = 50

/**
 * Derives the rows of each run that has ended, exactly once. The run's own transaction does nothing for this, so it
 * does not matter how or where the run ended, or whether that process is still there.
 */
export class RunTallier {
  constructor(private readonly db: Db) {}

  async tallyEnded(signal?: AbortSignal): Promise<void> {
    while (!signal?.aborted && (await this.tallyBatch()) === BATCH_SIZE) await breathe()
  }

  /** The newest go first, so that an upgrade's backlog does not hold them up. Returns how many it has tallied. */
  private async tallyBatch(): Promise<number> {
    const due = await this.db.$queryRaw<{ id: string }[]>`
      SELECT id FROM "Run" WHERE NOT tallied AND "endedAt" IS NOT NULL ORDER BY "endedAt" DESC LIMIT ${BATCH_SIZE}`
    if (due.length === 0) return 0
    const ids = due.map(({ id }) => id)
    const tallies = await readTallies(this.db, ids)
    const runs = tallies.map(({ runId, run }) => ({ runId, ...run }))
    const agents = tallies.flatMap(({ runId, agents }) => agents.map((row, number) => ({ runId, number, ...row })))

    // A locked run is being tallied elsewhere, or deleted.
    return this.db.$executeRaw`
      WITH claimed AS (
        UPDATE "Run" SET tallied = true
        WHERE id IN (SELECT id FROM "Run" WHERE id = ANY(${ids}::text[]) AND NOT tallied FOR NO KEY UPDATE SKIP LOCKED)
        RETURNING id AS "runId", "endedAt"
      ), agents AS (
        INSERT INTO "AgentTally" SELECT * FROM json_populate_recordset(NULL::"AgentTally", ${writeJson(agents)}::text::json)
        WHERE "runId" IN (SELECT "runId" FROM claimed)
      )
      INSERT INTO "RunTally" ("runId", "searchText", "failedCalls", "isFork", "exportAt")
      SELECT "runId", coalesce("searchText", ''), coalesce("failedCalls", 0), "isFork" IS TRUE, "endedAt"
      FROM claimed LEFT JOIN json_populate_recordset(NULL::"RunTally", ${writeJson(runs)}::text::json) USING ("runId")`
  }
}
