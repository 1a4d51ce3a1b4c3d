import { readEvent } from '@baton/spec'
import { breathe } from '../../platform/database/breathe.ts'
import type { Db } from '../../platform/database/database.ts'
import { readLog, unlessTooLarge } from '../../runtime/log/read-log.ts'
import { tallyRun } from './tally-run.ts'

const SMALL_LOG_BYTES = 128 * 1024

/** Small logs are read together, and of any other only the outline. A run whose outline is too large is left out. */
export async function readTallies(db: Db, ids: string[]) {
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
