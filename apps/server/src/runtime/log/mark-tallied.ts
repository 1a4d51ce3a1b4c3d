import { type Sql, sql } from '../../platform/database/database.ts'

/**
 * A statement that marks these runs as tallied, and returns the `runId` and `endedAt` of those that were not yet.
 * It passes over a locked run, which is being tallied elsewhere, indexed or deleted.
 */
export const markTallied = (ids: string[]): Sql => sql`
  UPDATE "Run" SET tallied = true
  WHERE id IN (SELECT id FROM "Run" WHERE id = ANY(${ids}::text[]) AND NOT tallied FOR NO KEY UPDATE SKIP LOCKED)
  RETURNING id AS "runId", "endedAt"`
