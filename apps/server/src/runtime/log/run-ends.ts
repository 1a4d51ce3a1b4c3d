import { type NewEvent, readEvent } from '@baton/spec'
import { sql } from '../../platform/database/database.ts'

/** Two columns for a run called `r`: its first event, and its last if it has ended. They say what was asked and what came of it. */
export const RUN_ENDS = sql`
  (SELECT "eventJson" FROM "RunEvent" WHERE "runId" = r.id AND seq = 1) AS "firstJson",
  (SELECT "eventJson" FROM "RunEvent" WHERE "runId" = r.id AND seq = r."lastSeq" AND r."endedAt" IS NOT NULL) AS "lastJson"`

export interface RunEnds {
  firstJson: string
  lastJson: string | null
}

export function readEnds({ firstJson, lastJson }: RunEnds) {
  const last = lastJson === null ? undefined : readEvent(lastJson)
  return {
    created: readEvent(firstJson) as NewEvent<'run.created'>,
    completed: last?.type === 'run.completed' ? last : undefined,
    error: last?.type === 'run.failed' ? last.error : undefined,
  }
}
