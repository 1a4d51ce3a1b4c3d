import { effectsOf, endedEarly, type SessionMessage } from '@baton/spec'
import type { Db } from '../../platform/database/database.ts'
import type { RunService } from '../../runtime/runs/run-service.ts'

/** A log that has no event with one of these beginnings has no effects, and need not be read. */
const SIGNS_OF_EFFECTS = ['{"type":"tool.dispatched"', '{"type":"approval.decided"']

/** The ids of the runs behind these messages that ended without an answer after a side effect had begun. */
export async function partlyDoneRuns(db: Db, runs: RunService, messages: SessionMessage[]): Promise<Set<string>> {
  const ids = messages.flatMap(({ runId, status }) => (endedEarly(status) ? runId : []))
  const signs = { OR: SIGNS_OF_EFFECTS.map((startsWith) => ({ eventJson: { startsWith } })) }
  const suspects = await db.run.findMany({ where: { id: { in: ids }, events: { some: signs } }, select: { id: true } })
  const found = new Set<string>()
  for (const { id } of suspects) if (effectsOf((await runs.fold(id)).state).length > 0) found.add(id)
  return found
}
