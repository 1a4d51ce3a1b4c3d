import { RUN_STATUSES, readJson, writeJson } from '@baton/spec'
import * as z from 'zod'
import { breathe, type Db } from '../../platform/database/database.ts'
import { Prisma } from '../../platform/database/generated/client.ts'
import { searchable, termsOfSearch } from '../../platform/searchable.ts'
import { TITLE_CHARS } from '../../runtime/runs/insert-run.ts'

const { sql } = Prisma

const MAX_SEARCH_CHARS = 200
/** How many of the runs that have no tally yet are searched, newest first. */
const MAX_UNTALLIED = 5_000
const MESSAGES_AT_ONCE = 20

const nameSchema = z
  .string()
  .max(2_000)
  .regex(/^[^\p{Cc}\p{Cs}]*$/u, 'This cannot hold control characters.')

/** Milliseconds since 1970. */
export const momentSchema = z.int().min(0).max(Date.UTC(9999, 0))

export const runFilterSchema = z.object({
  projectId: z.uuid(),
  status: z.enum(RUN_STATUSES).optional(),
  /** Only runs in which a tool call or a delegation failed. */
  hasFailedCalls: z.boolean().optional(),
  /** How its answer was rated. */
  rating: z.enum(['up', 'down']).optional(),
  /** An agent that worked in the run, at any depth. */
  agentId: nameSchema.optional(),
  /** The trigger that it came through: empty for the chat panel and the API, `test` for a test. */
  channel: nameSchema.optional(),
  version: z.union([z.literal(['draft', 'live']), z.int32().positive()]).optional(),
  /** It started in the last so many milliseconds. */
  withinMs: momentSchema.optional(),
  from: momentSchema.optional(),
  to: momentSchema.optional(),
  search: z.string().max(MAX_SEARCH_CHARS, `Search for at most ${MAX_SEARCH_CHARS} characters.`).optional(),
})

export type RunFilter = z.infer<typeof runFilterSchema>

function ofVersion(version: NonNullable<RunFilter['version']>): Prisma.Sql {
  if (version === 'draft') return sql`r.version IS NULL`
  return version === 'live' ? sql`r.version IS NOT NULL` : sql`r.version = ${version}`
}

/** What a run's tally must say. */
function inTally(agentId: string | undefined, words: string[]): Prisma.Sql[] {
  const conditions: Prisma.Sql[] = []
  if (agentId) conditions.push(sql`r.id IN (SELECT "runId" FROM "AgentTally" WHERE "agentId" = ${agentId})`)
  if (words.length > 0) {
    const holdsEach = words.map((word) => sql`strpos("searchText", ${word}) > 0`)
    conditions.push(sql`r.id IN (SELECT "runId" FROM "RunTally" WHERE ${Prisma.join(holdsEach, ' AND ')})`)
  }
  return conditions
}

/** The same of the few runs that have no tally yet: their agents are in their logs, and their messages are searched. */
async function untalliedIds(db: Db, { projectId, agentId }: RunFilter, words: string[]): Promise<string[]> {
  const hasAgent = sql`(
    SELECT true FROM "RunEvent" WHERE "runId" = r.id AND starts_with("eventJson", '{"type":"agent.started"')
      AND strpos("eventJson", ${`"agentId":${writeJson(agentId)}`}) > 0 LIMIT 1)`
  const runs = await db.$queryRaw<{ id: string; titleJson: string }[]>`
    SELECT id, "titleJson" FROM (
      SELECT id, "titleJson" FROM "Run" WHERE NOT tallied AND "projectId" = ${projectId}
      ORDER BY "endedAt" DESC LIMIT ${MAX_UNTALLIED}) r
    WHERE ${agentId ? hasAgent : sql`true`}`
  const holdsAll = (text: string) => {
    const searched = searchable(text)
    return words.every((word) => searched.includes(word))
  }
  const found: string[] = []
  const cut: string[] = []
  for (const { id, titleJson } of runs) {
    const title: string = readJson(titleJson)
    if (holdsAll(title)) found.push(id)
    else if (title.length >= TITLE_CHARS) cut.push(id)
  }
  for (let at = 0; at < cut.length; at += MESSAGES_AT_ONCE) {
    const firsts = await db.runEvent.findMany({
      where: { runId: { in: cut.slice(at, at + MESSAGES_AT_ONCE) }, seq: 1 },
    })
    for (const { runId, eventJson } of firsts)
      if (holdsAll(readJson<{ message: string }>(eventJson).message)) found.push(runId)
    await breathe()
  }
  return found
}

function inRun(filter: RunFilter): Prisma.Sql[] {
  const { projectId, status, hasFailedCalls, rating, channel, version, withinMs, from, to } = filter
  const conditions = [sql`r."projectId" = ${projectId}`, sql`r.kind = 'agent'`]
  if (status) conditions.push(sql`r.status = ${status}`)
  if (hasFailedCalls) conditions.push(sql`r.id IN (SELECT "runId" FROM "RunTally" WHERE "failedCalls" > 0)`)
  if (rating) {
    conditions.push(sql`r.id IN (SELECT "runId" FROM "Rating" WHERE "projectId" = ${projectId} AND rating = ${rating})`)
  }
  if (version) conditions.push(ofVersion(version))
  if (withinMs) conditions.push(sql`r."createdAt" >= to_timestamp(${(Date.now() - withinMs) / 1000}::float8)`)
  if (from !== undefined) conditions.push(sql`r."createdAt" >= to_timestamp(${from / 1000}::float8)`)
  if (to !== undefined) conditions.push(sql`r."createdAt" < to_timestamp(${to / 1000}::float8)`)
  if (channel !== undefined) {
    conditions.push(sql`r."conversationId" IN (
      SELECT id FROM "Conversation" WHERE "projectId" = ${projectId} AND channel = ${channel})`)
  }
  return conditions
}

/** A subquery for the rows of `"Run" r` that match. `tail` goes on from its conditions, say to take only a page. */
export async function runsMatching(db: Db, filter: RunFilter, tail = Prisma.empty): Promise<Prisma.Sql> {
  const select = (conditions: Prisma.Sql[]) =>
    sql`(SELECT * FROM "Run" r WHERE ${Prisma.join([...inRun(filter), ...conditions], ' AND ')} ${tail})`
  const words = termsOfSearch(filter.search ?? '')
  const tallied = inTally(filter.agentId, words)
  if (tallied.length === 0) return select([])
  // With an OR in place of the union, Postgres would look up each run's tally by itself.
  const untallied = sql`NOT r.tallied AND r.id = ANY(${await untalliedIds(db, filter, words)}::text[])`
  return sql`(${select(tallied)} UNION ALL ${select([untallied])})`
}
