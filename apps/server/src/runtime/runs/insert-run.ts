import { randomUUID } from 'node:crypto'
import { BatonError, type NewEvent, type RunKind, writeJson } from '@baton/spec'
import { type Query, sql } from '../../platform/database/database.ts'
import type { Customer } from '../customers/customer-of.ts'
import { eventRows } from '../log/append-to-log.ts'
import { atAddress, type ConversationAddress } from '../log/conversation-address.ts'
import { HAS_TURN } from '../worker/claim-run.ts'

export const TITLE_CHARS = 200

interface NewRun {
  run: {
    id: string
    kind?: RunKind
    snapshotHash: string
    version: number | null
    approvers: string
    idempotencyKey?: string
    requestHash?: string
  }
  address: ConversationAddress
  customer: Customer | undefined
  /** From `run.created` on. */
  events: NewEvent[]
  limits: { maxQueuedRuns: number; maxBehindApproval: number }
}

interface Outcome {
  conversationId: string
  isPaused: boolean
  isFull: boolean
  waitingRunId: string | null
}

const keepCustomer = (projectId: string, { id, profile }: Customer) => sql`
  customer AS (
    INSERT INTO "Customer" (id, "projectId", "profileJson") VALUES (${id}, ${projectId}, ${writeJson(profile)})
    ON CONFLICT (id) DO UPDATE SET "profileJson" = excluded."profileJson" WHERE "Customer"."profileJson" <> excluded."profileJson"
  ),`

/** Stores a run and its first events, and its conversation if that is new, in one statement. */
export async function insertRun(query: Query, { run, address, customer, events, limits }: NewRun) {
  const { projectId, side, channel, caller, key } = address
  const [{ agent, message, attachments = [], at }] = events as [NewEvent<'run.created'>]
  const customerId = customer?.id ?? null
  const title = message.trim() ? message : attachments.map(({ name }) => name).join(', ')
  const titleJson = writeJson([...title.slice(0, 2 * TITLE_CHARS)].slice(0, TITLE_CHARS).join(''))

  // A run that waits for its turn counts against its conversation, and one that waits for a worker against its project.
  const queued = sql`SELECT count(*) FROM "Run" r WHERE "projectId" = ${projectId} AND status = 'queued'`
  const rows = await query<Outcome>(sql`
    WITH unfinished AS (
      SELECT id, status FROM "Run"
      WHERE "conversationId" = (SELECT id FROM "Conversation" WHERE ${atAddress(address)}) AND "endedAt" IS NULL
    ), obstacles AS (
      SELECT
        CASE WHEN (${queued}) < ${limits.maxQueuedRuns}::int THEN false
          ELSE greatest((SELECT count(*) FROM unfinished WHERE status = 'queued'), (${queued} AND ${HAS_TURN})) >= ${limits.maxQueuedRuns}::int
        END AS "isFull",
        (
          SELECT id FROM unfinished WHERE status = 'waiting' AND (SELECT count(*) FROM unfinished) > ${limits.maxBehindApproval}::int
        ) AS "waitingRunId"
    ), ${customer ? keepCustomer(projectId, customer) : sql``} conversation AS (
      INSERT INTO "Conversation" (id, "projectId", side, channel, caller, "keyJson", agent, "titleJson", "customerId", "updatedAt")
      SELECT ${randomUUID()}, ${projectId}, ${side}, ${channel}, ${caller}, ${writeJson(key)}, ${agent}, ${titleJson}, ${customerId}::text,
        ${new Date().toISOString()}::text::timestamptz
      FROM obstacles WHERE NOT "isFull" AND "waitingRunId" IS NULL
      ON CONFLICT ("projectId", side, channel, caller, "keyJson") DO UPDATE SET agent = excluded.agent, "updatedAt" = excluded."updatedAt",
        "customerId" = coalesce("Conversation"."customerId", excluded."customerId")
      RETURNING id, "projectId", "isPaused"
    ), run AS (
      INSERT INTO "Run" (id, "projectId", "conversationId", "snapshotHash", version, agent, "titleJson", status, "lastSeq",
        approvers, "idempotencyKey", "requestHash", "customerId", kind, "createdAt")
      SELECT ${run.id}, "projectId", id, ${run.snapshotHash}, ${run.version}::int, ${agent}, ${titleJson}, 'queued',
        ${events.length}::int, ${run.approvers}, ${run.idempotencyKey ?? null}::text, ${run.requestHash ?? null}::text,
        ${customerId}::text, ${run.kind ?? 'agent'}, ${at}::text::timestamptz
      FROM conversation RETURNING id
    ), stored AS (
      INSERT INTO "RunEvent" ("runId", seq, "eventJson") SELECT run.id, event.number, event.json FROM run, ${eventRows(events)}
    )
    SELECT "isFull", "waitingRunId", id AS "conversationId", "isPaused" FROM obstacles LEFT JOIN conversation ON true`)

  const [{ isFull, waitingRunId, conversationId, isPaused }] = rows as [Outcome]
  if (isFull) {
    const message = `${limits.maxQueuedRuns} runs are queued in this project or conversation, which is the limit. Try again shortly, or start more workers.`
    throw new BatonError('queue-full', message)
  }
  if (waitingRunId) {
    const message = `This conversation waits for an approval in run ${waitingRunId}. Decide it, or cancel that run.`
    throw new BatonError('conversation-waiting', message)
  }
  return { conversationId, isPaused }
}
