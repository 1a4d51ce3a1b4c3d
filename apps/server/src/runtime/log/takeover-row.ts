import { type Escalation, readJson, type TakeoverView, writeJson } from '@baton/spec'
import { type Query, sql } from '../../platform/database/database.ts'
import type { Conversation, Run, Takeover } from '../../platform/database/generated/client.ts'
import type { NewJob } from '../../platform/jobs/jobs.ts'
import type { RunKey } from './append-to-log.ts'
import { TEST } from './conversation-address.ts'

/** `name` is for customers, and `by` for the team. */
export interface Holder {
  name: string
  by: string
}

export const holderOf = ({ holderNameJson }: Pick<Takeover, 'holderNameJson'>): Holder | undefined =>
  holderNameJson ? readJson<Holder>(holderNameJson) : undefined

export function takeoverView(row: Pick<Takeover, 'holderNameJson'>): TakeoverView {
  const holder = holderOf(row)
  return holder ? { state: 'held', name: holder.name } : { state: 'waiting' }
}

/** A conversation's latest run that is no notice. */
export type LastLine = Pick<Run, 'id' | 'kind' | 'status'>

/** Whether it is a message that went to a person, asked for one, or was stopped for one. */
export const isUnanswered = (last: LastLine | undefined, { runId }: Pick<Takeover, 'runId'>): boolean =>
  last !== undefined && (last.kind === 'person' || last.id === runId || last.status === 'cancelled')

export type SessionAddress = Pick<Conversation, 'projectId' | 'channel' | 'caller' | 'keyJson'>

export function takeoverJobs(
  row: Pick<Takeover, 'conversationId' | 'projectId' | 'runId' | 'expiresAt' | 'unannounced'>,
): NewJob<'takeovers'>[] {
  const { conversationId, projectId, runId, expiresAt, unannounced } = row
  const jobs: NewJob<'takeovers'>[] =
    unannounced && runId ? [{ id: runId, projectId, data: { conversationId, task: 'announce' } }] : []
  return expiresAt ? [...jobs, { projectId, data: { conversationId, task: 'expire' }, startAfter: expiresAt }] : jobs
}

/** Pauses the conversation of a run that has asked for a person. In a test or a trial it does nothing. */
export async function openTakeover(query: Query, run: RunKey, escalation: Escalation) {
  const { summary, waitSeconds, nobodyMessage } = escalation
  const [row] = await query<Takeover & SessionAddress>(sql`
    WITH asked AS (
      INSERT INTO "Takeover" ("conversationId", "projectId", since, "runId", "summaryJson", "nobodyMessageJson", "expiresAt", unannounced)
      SELECT "conversationId", "projectId", position, id, ${writeJson(summary)}, ${nobodyMessage ? writeJson(nobodyMessage) : null}::text,
        now() + make_interval(secs => ${waitSeconds}::float8), true
      FROM "Run" WHERE id = ${run.id} AND approvers <> ${TEST}
      ON CONFLICT ("conversationId") DO UPDATE SET since = excluded.since, "runId" = excluded."runId", "summaryJson" = excluded."summaryJson",
        "nobodyMessageJson" = excluded."nobodyMessageJson", "expiresAt" = excluded."expiresAt", "isMissed" = false, unannounced = true,
        "createdAt" = now()
      RETURNING *
    )
    UPDATE "Conversation" c SET "isPaused" = true FROM asked WHERE c.id = asked."conversationId"
    RETURNING asked.*, channel, caller, "keyJson"`)
  return row
}
