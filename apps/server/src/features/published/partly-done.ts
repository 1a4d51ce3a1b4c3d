import { type Effect, effectsOf, foldEvents, readEvent } from '@baton/spec'
import { type Query, sql } from '../../db/database.ts'

const MAX_RUNS = 20

/** A log that has no event with one of these beginnings has no effects, and need not be read. */
export const SIGNS_OF_EFFECTS = ['{"type":"tool.dispatched"', '{"type":"approval.decided"'] as const

/** What a conversation's runs did that ended without an answer, since the last that had one. */
export async function unansweredEffects(query: Query, conversationId: string): Promise<Effect[]> {
  const [dispatched, decided] = SIGNS_OF_EFFECTS
  const runs = await query<{ id: string; log: string }>(sql`
    SELECT id, (SELECT string_agg("eventJson", chr(10) ORDER BY seq) FROM "RunEvent" WHERE "runId" = r.id) AS log
    FROM "Run" r WHERE "conversationId" = ${conversationId} AND "endedAt" IS NOT NULL
      AND position > coalesce(
        (SELECT max(position) FROM "Run" WHERE "conversationId" = ${conversationId} AND status = 'completed'), 0)
      AND EXISTS (SELECT FROM "RunEvent" WHERE "runId" = r.id AND (starts_with("eventJson", ${dispatched}::text) OR starts_with("eventJson", ${decided}::text)))
    ORDER BY position DESC LIMIT ${MAX_RUNS}::int`)
  // A retry holds all that the tries before it did.
  const latestTries = new Map<string, Effect[]>()
  for (const { id, log } of runs.reverse()) {
    const state = foldEvents(log.split('\n').map((json) => readEvent(json)))
    latestTries.set(state.retryOf?.firstRunId ?? id, effectsOf(state))
  }
  return [...latestTries.values()].flat()
}
