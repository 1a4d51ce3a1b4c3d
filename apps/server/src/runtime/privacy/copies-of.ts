import { COPILOT_CHANNEL } from '@baton/spec'
import { breathe, type Db } from '../../platform/database/database.ts'

const BATCH_SIZE = 200

export const UUID = '[0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12}'

interface DraftRun {
  id: string
  position: string
  conversationId: string
  /** The run that it is a fork of or, for the copilot's, any that it has read or been asked about. */
  named: string[]
}

/**
 * The draft's conversations that hold something of these runs: forks and trials, the copilot's, and copies of those.
 * A copy is younger than what it names, so one pass in order finds them all.
 */
export async function copiesOf(db: Db, projectId: string, runIds: string[]): Promise<string[]> {
  const copied = new Set(runIds)
  const copies = new Set<string>()
  for (let after: string | undefined = '0'; after; await breathe()) {
    const runs: DraftRun[] = await db.$queryRaw`
      SELECT r.id, position::text, "conversationId", ARRAY(
        SELECT DISTINCT (regexp_matches("eventJson", ${UUID}, 'g'))[1] FROM "RunEvent"
        WHERE "runId" = r.id AND (r.channel = ${COPILOT_CHANNEL} OR starts_with("eventJson", '{"type":"run.forked"'))
      ) AS named FROM (
        SELECT r.id, position, "conversationId", channel FROM "Run" r JOIN "Conversation" c ON c.id = "conversationId"
        WHERE r."projectId" = ${projectId} AND c."projectId" = ${projectId} AND side = 'draft' AND position > ${after}::bigint
        ORDER BY position LIMIT ${BATCH_SIZE}
      ) r ORDER BY r.position`
    for (const { id, conversationId, named } of runs) {
      if (named.some((other) => copied.has(other))) copies.add(conversationId)
      if (copies.has(conversationId)) copied.add(id)
    }
    after = runs[BATCH_SIZE - 1]?.position
  }
  return [...copies]
}
