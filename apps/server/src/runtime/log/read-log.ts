import { BatonError, LIMITS, type RunEvent, readEvent } from '@baton/spec'
import { breathe, type Query, type Sql, sql } from '../../platform/database/database.ts'

/** An outline leaves out what tools returned and how models were prompted. It tells all about how a run stands. */
export type LogView = 'whole' | 'outline'

const PAGE_EVENTS = 1_000
const PAGE_BYTES = 1024 * 1024
/** A run stops a little past the limit on its log. Only one from before that limit can be this large. */
const READABLE_BYTES = 2 * LIMITS.logBytes

/** Sources come after the result in an event. No search and no web page comes to 4 MB. */
export const HAS_SOURCES = sql`(octet_length("eventJson") < 4194304 AND strpos("eventJson", '"sources":[{"title":') > 0)`

/**
 * Of a large result, an outline fetches only the event's first three keys, which Postgres reads without unpacking the rest.
 * It keeps a result's sources, which callers are shown.
 */
const TEXT: Record<LogView, Sql> = {
  whole: sql`"eventJson"`,
  outline: sql`CASE
    WHEN octet_length("eventJson") < 16384 OR NOT starts_with("eventJson", '{"type":"tool.completed"') THEN "eventJson"
    WHEN ${HAS_SOURCES} THEN "eventJson"
    ELSE coalesce(substring(left("eventJson", 16384) FROM '^[^,]*,"spanId":"[^"]*","at":"[^"]*"') || '}', "eventJson") END`,
}

export function outlineOf(event: RunEvent): RunEvent {
  if (event.type === 'agent.started') {
    return { ...event, instructions: [], forEach: event.forEach && { ...event.forEach, items: undefined } }
  }
  if (event.type === 'model.started') return { ...event, system: undefined, tools: undefined }
  if (event.type !== 'tool.completed') return event
  const { seq, type, spanId, at, report } = event
  return { seq, type, spanId, at, output: undefined, report: { sources: report?.sources } }
}

/** About a megabyte of the events after `afterSeq`, as they are stored. */
export async function readPage(query: Query, runId: string, view: LogView, afterSeq: number) {
  const rows = await query<{ seq: number; json: string; bytes: number }>(sql`
    SELECT seq, json, bytes::float8 FROM (
      SELECT seq, json, sum(octet_length(json)) OVER (ORDER BY seq) AS bytes FROM (
        SELECT seq, ${TEXT[view]} AS json FROM "RunEvent" WHERE "runId" = ${runId} AND seq > ${afterSeq}
        ORDER BY seq LIMIT ${PAGE_EVENTS}::int) next) summed
    WHERE bytes - octet_length(json) < ${PAGE_BYTES}::int ORDER BY seq`)
  const events = rows.map(({ seq, json }): RunEvent => ({ seq, ...readEvent(json) }))
  const hasMore = rows.length === PAGE_EVENTS || (rows.at(-1)?.bytes ?? 0) >= PAGE_BYTES
  return { events: view === 'outline' ? events.map(outlineOf) : events, hasMore }
}

/** All the events after `afterSeq`. Rejects with `log-too-large`, after one page, if they have more than `maxBytes`. */
export async function readLog(query: Query, runId: string, view: LogView, afterSeq = 0, maxBytes = READABLE_BYTES) {
  let { events, hasMore } = await readPage(query, runId, view, afterSeq)
  if (!hasMore) return events
  const excess = await query(sql`
    SELECT 1 FROM "RunEvent" WHERE "runId" = ${runId} AND seq > ${afterSeq}
    HAVING sum(octet_length(${TEXT[view]})) > ${maxBytes}::int`)
  if (excess.length > 0) {
    const message = `This run's log is too large to be read at once. GET /api/v1/runs/${runId}/events streams it.`
    throw new BatonError('log-too-large', message)
  }
  while (hasMore) {
    await breathe()
    const page = await readPage(query, runId, view, events.at(-1)?.seq ?? 0)
    events.push(...page.events)
    hasMore = page.hasMore
  }
  return events
}

/** To catch with, where work on many runs must not stop at one. */
export function unlessTooLarge(error: unknown): undefined {
  if (error instanceof BatonError && error.code === 'log-too-large') return undefined
  throw error
}
