import type { LogBatch } from '@baton/engine'
import { hasEnded, type NewEvent, type RunStatus, usageOf, writeJson } from '@baton/spec'
import { type Query, type Sql, sql } from '../../platform/database/database.ts'
import { LEASE_END } from './run-queue.ts'
import type { RunKey } from './run-write.ts'

export interface AppendOptions extends Partial<Omit<LogBatch, 'events'>> {
  /** The claim under which a worker writes. Its lease is renewed. */
  epoch?: number
  /** A name for this write, kept in `lastBatch`. */
  batch?: string
}

interface Appended {
  lastSeq: number
  approvers: string
  hasEnded: boolean
  /** Whether the run that was queued behind this one is now due. */
  passedTurn: boolean
}

const STATUS_AFTER: Partial<Record<NewEvent['type'], RunStatus>> = {
  'run.started': 'running',
  'run.waiting': 'waiting',
  'run.completed': 'completed',
  'run.failed': 'failed',
  'run.cancelled': 'cancelled',
}

/** After one of these, earlier crashes no longer count against a run. */
const PROGRESS: NewEvent['type'][] = ['model.completed', 'tool.completed', 'run.waiting']

/** Rows `(json, number)`, numbered from 1. Serialized JSON holds no line break. */
export const eventRows = (events: NewEvent[]): Sql => sql`
  unnest(string_to_array(${events.map((event) => writeJson(event)).join('\n')}::text, chr(10)))
    WITH ORDINALITY AS event(json, number)`

function storeEvents(
  run: RunKey,
  events: NewEvent[],
  options: AppendOptions,
  status: RunStatus | undefined,
  guard: Sql,
) {
  const { epoch = null, batch = null } = options
  const ends = status !== undefined && hasEnded(status)
  const usages = events.flatMap((event) => usageOf(event) ?? [])
  return sql`
    run AS (
      UPDATE "Run" SET
        status = coalesce(${status ?? null}::text, status),
        "endedAt" = ${ends ? new Date().toISOString() : null}::text::timestamptz,
        "dueAt" = CASE
          WHEN ${ends || status === 'waiting'}::boolean THEN NULL WHEN ${epoch !== null}::boolean THEN ${LEASE_END} ELSE "dueAt"
        END,
        "lastBatch" = coalesce(${batch}::text, "lastBatch"),
        attempts = CASE WHEN ${events.some(({ type }) => PROGRESS.includes(type))}::boolean THEN 0 ELSE attempts END,
        "lastSeq" = "lastSeq" + ${events.length}::int,
        "inputTokens" = "inputTokens" + ${usages.reduce((sum, usage) => sum + usage.inputTokens, 0)}::int,
        "outputTokens" = "outputTokens" + ${usages.reduce((sum, usage) => sum + usage.outputTokens, 0)}::int
      WHERE id = ${run.id} AND epoch = coalesce(${epoch}::int, epoch) AND "endedAt" IS NULL AND ${guard}
      RETURNING id, "conversationId", position, "lastSeq", approvers, "endedAt" IS NOT NULL AS "hasEnded"
    ), stored AS (
      INSERT INTO "RunEvent" ("runId", seq, "eventJson")
      SELECT run.id, run."lastSeq" - ${events.length}::int + event.number, event.json FROM run, ${eventRows(events)}
    )`
}

/** What follows from the events for the conversation: its memory, its state and, once the run has ended, whose turn it is. */
function carryOn({ turns = [], conversation }: AppendOptions) {
  const rows = turns.map(({ messages, summary, ...turn }) => ({
    ...turn,
    messagesJson: writeJson(messages),
    summaryJson: summary && writeJson(summary),
  }))
  return sql`
    remembered AS (
      INSERT INTO "MemoryTurn" ("conversationId", "agentId", number, "messagesJson", "summaryJson")
      SELECT run."conversationId", turn.* FROM run, json_to_recordset(${writeJson(rows)}::text::json)
        AS turn("agentId" text, number int, "messagesJson" text, "summaryJson" text)
    ), closed AS (
      UPDATE "Approval" SET pending = false WHERE "runId" = (SELECT id FROM run WHERE "hasEnded")
    ), next AS (
      UPDATE "Run" SET "dueAt" = now() WHERE id = (
        SELECT (
          SELECT id FROM "Run" WHERE "conversationId" = held.id AND position > run.position AND "endedAt" IS NULL
          ORDER BY position LIMIT 1
        ) FROM run, held WHERE run."hasEnded" AND held."activeRunId" = run.id
      ) RETURNING id
    ), carried AS (
      UPDATE "Conversation" SET
        "stateJson" = coalesce(${conversation ? writeJson(conversation) : null}::text, "stateJson"),
        "activeRunId" = CASE WHEN "activeRunId" = (SELECT id FROM run WHERE "hasEnded") THEN (SELECT id FROM next) ELSE "activeRunId" END
      WHERE id = (SELECT "conversationId" FROM run)
    )`
}

/**
 * Adds events to a log, with the rows that follow from them, in one statement. Stores nothing if the run has ended, or is
 * under another epoch than the one given. Unless the run has been locked, it also stores nothing if the conversation
 * changes meanwhile, and only the run's worker may call it.
 */
export async function appendToLog(query: Query, run: RunKey, events: NewEvent[], options: AppendOptions) {
  const status = events.map((event) => STATUS_AFTER[event.type]).findLast(Boolean)
  const result = sql`"lastSeq", approvers, "hasEnded"`
  if (!(status && hasEnded(status)) && !options.conversation && !options.turns?.length) {
    const [row] = await query<Appended>(sql`
      WITH ${storeEvents(run, events, options, status, sql`true`)} SELECT ${result}, false AS "passedTurn" FROM run`)
    return row
  }
  // A statement does not see what was committed while it waited for a lock, such as a run queued behind this one.
  // Whatever adds or ends a run also writes its conversation's row, which changes that row's `xmin`.
  const [row] = await query<Appended>(sql`
    WITH held AS (
      SELECT id, "activeRunId" FROM "Conversation"
      WHERE id = ${run.conversationId} AND xmin = (SELECT xmin FROM "Conversation" WHERE id = ${run.conversationId})
      FOR NO KEY UPDATE
    ), ${storeEvents(run, events, options, status, sql`EXISTS (SELECT FROM held)`)}, ${carryOn(options)}
    SELECT ${result}, EXISTS (SELECT FROM next) AS "passedTurn" FROM run`)
  return row
}
