import { COMPARE_CHANNEL, COPILOT_CHANNEL, TRIAL_CHANNEL } from '@baton/spec'
import { breathe, type Db } from '../../platform/database/database.ts'
import { TEST } from '../log/conversation-address.ts'

const BATCH_SIZE = 200

const UUID = '[0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12}'

interface DraftRun {
  id: string
  position: string
  conversationId: string
  /** The run that it is a fork of or, for the copilot's, any that it has read or been asked about. */
  named: string[]
}

/**
 * The draft's conversations that hold something of these conversations: forks and trials, the copilot's, and copies of those.
 * A copy is younger than what it names, so one pass in order finds them all.
 */
export async function copiesOf(db: Db, projectId: string, conversationIds: string[]): Promise<string[]> {
  const originals = await db.$queryRaw<{ id: string }[]>`
    SELECT id FROM "Run" WHERE "conversationId" = ANY(${conversationIds}::text[])`
  const copied = new Set(originals.map(({ id }) => id))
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

/** The conversations of tests in which each message is one that the customer wrote. A test does not say where it came from. */
export async function testsThatRepeat(db: Db, projectId: string, customerId: string): Promise<string[]> {
  const rows = await db.$queryRaw<{ id: string }[]>`
    SELECT c.id FROM "Conversation" c JOIN "Run" r ON r."conversationId" = c.id
    WHERE c."projectId" = ${projectId} AND side = 'draft' AND channel IN (${TEST}, ${COMPARE_CHANNEL}, ${TRIAL_CHANNEL}) GROUP BY c.id
    HAVING bool_and(r."endedAt" IS NOT NULL AND r."titleJson" IN (SELECT "titleJson" FROM "Run" WHERE "customerId" = ${customerId}))`
  return rows.map(({ id }) => id)
}

/** Of the attempts that these conversations were, only the outcome stays, since publishing may depend on that. Of a comparison's, nothing. */
export async function forgetResultsOf(db: Db, projectId: string, conversationIds: string[]): Promise<void> {
  if (conversationIds.length === 0) return
  await db.$executeRaw`
    UPDATE "TestAttempt" SET "resultJson" = NULL, "recordingJson" = NULL
    WHERE "suiteId" IN (SELECT id FROM "TestSuite" WHERE "projectId" = ${projectId})
      AND substring("resultJson" FROM ${`"runId":"(${UUID})"`}::text) IN (
        SELECT id FROM "Run" WHERE "conversationId" = ANY(${conversationIds}::text[]))`
  await db.$executeRaw`
    DELETE FROM "ComparisonCase" WHERE "comparisonId" IN (SELECT id FROM "Comparison" WHERE "projectId" = ${projectId})
      AND substring("resultJson" FROM ${`"runId":"(${UUID})"`}::text) IN (
        SELECT id FROM "Run" WHERE "conversationId" = ANY(${conversationIds}::text[]))`
}
