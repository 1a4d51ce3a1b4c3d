import { randomUUID } from 'node:crypto'
import { BatonError, type NewEvent, writeJson } from '@baton/spec'
import { type Query, sql } from '../../platform/database/database.ts'
import { eventRows } from '../log/append-to-log.ts'
import { atAddress, type ConversationAddress } from '../log/conversation-address.ts'
import { LEASE_END } from '../log/run-queue.ts'

export const TITLE_CHARS = 200

interface NewRun {
  run: {
    id: string
    snapshotHash: string
    version: number | null
    approvers: string
    idempotencyKey?: string
    requestHash?: string
  }
  address: ConversationAddress
  /** From `run.created` on. */
  events: NewEvent[]
  limits: { maxQueuedRuns: number; maxBehindApproval: number }
  /** Whether this process claims the run, if it is its turn. */
  isClaimed: boolean
}

interface Placed {
  conversationId: string
  /** False if it is queued behind another run of its conversation. */
  hasTurn: boolean
}

type Outcome = Placed & { isFull: boolean; waitingRunId: string | null }

/** Stores a run and its first events, and its conversation if that is new, in one statement. Refused, it stores nothing. */
export async function insertRun(query: Query, { run, address, events, limits, isClaimed }: NewRun): Promise<Placed> {
  const { projectId, side, channel, caller, key } = address
  const [{ agent, message, at }] = events as [NewEvent<'run.created'>]
  const titleJson = writeJson([...message.slice(0, 2 * TITLE_CHARS)].slice(0, TITLE_CHARS).join(''))

  // Runs behind an approval do not fill the queue, since no worker could take them. Only a long one is searched for those.
  const rows = await query<Outcome>(sql`
    WITH obstacles AS (
      SELECT
        CASE WHEN (SELECT count(*) FROM "Run" WHERE status = 'queued') < ${limits.maxQueuedRuns}::int THEN false ELSE (
          SELECT count(*) FROM "Run" r WHERE status = 'queued' AND 'waiting' IS DISTINCT FROM
            (SELECT a.status FROM "Conversation" c JOIN "Run" a ON a.id = c."activeRunId" WHERE c.id = r."conversationId")
        ) >= ${limits.maxQueuedRuns}::int END AS "isFull",
        (
          SELECT id FROM "Run" a WHERE id = (SELECT "activeRunId" FROM "Conversation" WHERE ${atAddress(address)})
          AND CASE WHEN status = 'waiting' THEN (
            SELECT count(*) FROM "Run" WHERE "conversationId" = a."conversationId" AND position > a.position AND "endedAt" IS NULL
          ) >= ${limits.maxBehindApproval}::int END
        ) AS "waitingRunId"
    ), conversation AS (
      INSERT INTO "Conversation" AS c
        (id, "projectId", side, channel, caller, "keyJson", agent, "titleJson", "activeRunId", "updatedAt")
      SELECT ${randomUUID()}, ${projectId}, ${side}, ${channel}, ${caller}, ${writeJson(key)}, ${agent}, ${titleJson},
        ${run.id}, ${new Date().toISOString()}::text::timestamptz
      FROM obstacles WHERE NOT "isFull" AND "waitingRunId" IS NULL
      ON CONFLICT ("projectId", side, channel, caller, "keyJson") DO UPDATE SET
        agent = excluded.agent, "updatedAt" = excluded."updatedAt", "activeRunId" = coalesce(c."activeRunId", excluded."activeRunId")
      RETURNING id, "projectId", "activeRunId" = ${run.id} AS "hasTurn", "activeRunId" = ${run.id} AND ${isClaimed}::boolean AS claimed
    ), run AS (
      INSERT INTO "Run" (id, "projectId", "conversationId", "snapshotHash", version, agent, "titleJson", status, "lastSeq",
        approvers, "idempotencyKey", "requestHash", "createdAt", epoch, attempts, "dueAt")
      SELECT ${run.id}, "projectId", id, ${run.snapshotHash}, ${run.version}::int, ${agent}, ${titleJson}, 'queued',
        ${events.length}::int, ${run.approvers}, ${run.idempotencyKey ?? null}::text, ${run.requestHash ?? null}::text,
        ${at}::text::timestamptz, claimed::int, claimed::int, CASE WHEN claimed THEN ${LEASE_END} WHEN "hasTurn" THEN now() END
      FROM conversation RETURNING id
    ), stored AS (
      INSERT INTO "RunEvent" ("runId", seq, "eventJson") SELECT run.id, event.number, event.json FROM run, ${eventRows(events)}
    )
    SELECT "isFull", "waitingRunId", id AS "conversationId", "hasTurn" FROM obstacles LEFT JOIN conversation ON true`)

  const [{ isFull, waitingRunId, ...placed }] = rows as [Outcome]
  if (isFull) {
    const message = `${limits.maxQueuedRuns} runs are queued, which is the limit. Try again shortly, or start more workers.`
    throw new BatonError('queue-full', message)
  }
  if (waitingRunId) {
    const message = `This conversation waits for an approval in run ${waitingRunId}. Decide it, or cancel that run.`
    throw new BatonError('conversation-waiting', message)
  }
  return placed
}
