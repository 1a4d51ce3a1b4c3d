import { setTimeout as sleep } from 'node:timers/promises'
import { COPILOT_AGENT_ID, COPILOT_CHANNEL, readEvent, writeJson } from '@baton/spec'
import { breathe, type Db } from '../../platform/database/database.ts'
import { markTallied } from '../../runtime/log/mark-tallied.ts'
import { readLog, unlessTooLarge } from '../../runtime/log/read-log.ts'
import { tallyRun } from './tally-run.ts'

/** Small enough that the embedded database's one connection is never held for long. */
const BATCH_SIZE = 50

const LOCKED_PAUSE_MS = 100

const SMALL_LOG_BYTES = 128 * 1024

/** Small logs are read together, and of any other only the outline. A run whose outline is too large is left out. */
async function readTallies(db: Db, ids: string[]) {
  const small = await db.$queryRaw<{ runId: string; lines: string }[]>`
    SELECT "runId", string_agg("eventJson", chr(10) ORDER BY seq) AS lines FROM "RunEvent" WHERE "runId" IN (
      SELECT "runId" FROM "RunEvent" WHERE "runId" = ANY(${ids}::text[])
      GROUP BY "runId" HAVING sum(octet_length("eventJson")) <= ${SMALL_LOG_BYTES}::int)
    GROUP BY "runId"`
  const tallies = small.map(({ runId, lines }) => ({ runId, ...tallyRun(lines.split('\n').map(readEvent)) }))
  for (const runId of ids.filter((id) => !small.some((log) => log.runId === id))) {
    await breathe()
    const outline = await readLog(({ text, values }) => db.$queryRawUnsafe(text, ...values), runId, 'outline').catch(
      unlessTooLarge,
    )
    if (outline) tallies.push({ runId, ...tallyRun(outline) })
  }
  return tallies
}

/**
 * Derives the rows of each run that has ended, exactly once. The run's own transaction does nothing for this, so it
 * does not matter how or where the run ended, or whether that process is still there.
 */
export class RunTallier {
  constructor(private readonly db: Db) {}

  async tallyEnded(signal?: AbortSignal): Promise<void> {
    while (!signal?.aborted && (await this.tallyBatch())) await breathe()
  }

  /** The newest go first, so that an upgrade's backlog does not hold them up. Returns whether any may be left. */
  private async tallyBatch(): Promise<boolean> {
    const due = await this.db.$queryRaw<{ id: string; channel: string }[]>`
      SELECT id, (SELECT channel FROM "Conversation" c WHERE c.id = "conversationId") AS channel FROM "Run"
      WHERE NOT tallied AND "endedAt" IS NOT NULL ORDER BY "endedAt" DESC LIMIT ${BATCH_SIZE}`
    if (due.length === 0) return false
    const ids = due.map(({ id }) => id)
    const tallies = await readTallies(this.db, ids)
    const runs = tallies.map(({ runId, run }) => ({ runId, ...run }))
    const ofCopilot = new Set(due.flatMap(({ id, channel }) => (channel === COPILOT_CHANNEL ? id : [])))
    const agents = tallies.flatMap(({ runId, agents }) =>
      agents.map((row, number) => ({
        runId,
        number,
        ...row,
        ...(ofCopilot.has(runId) && { agentId: COPILOT_AGENT_ID }),
      })),
    )

    const claimed = await this.db.$queryRaw<unknown[]>`
      WITH claimed AS (${markTallied(ids)}), agents AS (
        INSERT INTO "AgentTally" SELECT * FROM json_populate_recordset(NULL::"AgentTally", ${writeJson(agents)}::text::json)
        WHERE "runId" IN (SELECT "runId" FROM claimed)
      ), runs AS (
        INSERT INTO "RunTally" ("runId", "searchText", "failedCalls", "isFork", "exportAt")
        SELECT "runId", coalesce("searchText", ''), coalesce("failedCalls", 0), "isFork" IS TRUE, "endedAt"
        FROM claimed LEFT JOIN json_populate_recordset(NULL::"RunTally", ${writeJson(runs)}::text::json) USING ("runId")
        WHERE (SELECT kind FROM "Run" WHERE id = "runId") = 'agent'
      )
      SELECT "runId" FROM claimed`
    const hasPassedOver = claimed.length < due.length
    if (hasPassedOver) await sleep(LOCKED_PAUSE_MS)
    return hasPassedOver || due.length === BATCH_SIZE
  }
}
