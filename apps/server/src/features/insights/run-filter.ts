import { RUN_STATUSES } from '@baton/spec'
import * as z from 'zod'
import type { Db } from '../../db/database.ts'
import { Prisma } from '../../db/generated/client.ts'
import { searchable, searchWords } from './searchable.ts'

const { sql } = Prisma

const MAX_SEARCH_CHARS = 200
/** How many of the runs that have no tally yet are searched, newest first. */
const MAX_UNTALLIED = 5_000

const nameSchema = z
  .string()
  .max(2_000)
  .regex(/^[^\p{Cc}\p{Cs}]*$/u, 'This cannot hold control characters.')

/** Milliseconds since 1970. */
export const momentSchema = z.int().min(0).max(Date.UTC(9999, 0))

export const runFilterSchema = z.object({
  projectId: z.uuid(),
  status: z.enum(RUN_STATUSES).optional(),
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

/** The few runs that have no tally yet are looked up in their logs. */
const withAgent = (projectId: string, agentId: string) => sql`r.id IN (
  SELECT "runId" FROM "AgentTally" WHERE "agentId" = ${agentId}
  UNION ALL
  SELECT id FROM "Run" u WHERE NOT tallied AND "projectId" = ${projectId} AND (
    SELECT true FROM "RunEvent" WHERE "runId" = u.id AND starts_with("eventJson", '{"type":"agent.started"')
      AND strpos("eventJson", ${`"agentId":${JSON.stringify(agentId)}`}) > 0 LIMIT 1))`

/** A run that has no tally yet is found by its title. */
async function withWords(db: Db, projectId: string, words: string[]): Promise<Prisma.Sql> {
  const untallied = await db.$queryRaw<{ id: string; titleJson: string }[]>`
    SELECT id, "titleJson" FROM "Run" WHERE NOT tallied AND "projectId" = ${projectId}
    ORDER BY "endedAt" DESC LIMIT ${MAX_UNTALLIED}`
  const ids = untallied.flatMap(({ id, titleJson }) => {
    const title = searchable(JSON.parse(titleJson))
    return words.every((word) => title.includes(word)) ? id : []
  })
  const holdsEach = words.map((word) => sql`strpos("searchText", ${word}) > 0`)
  return sql`r.id IN (
    SELECT "runId" FROM "RunTally" WHERE ${Prisma.join(holdsEach, ' AND ')} UNION ALL SELECT unnest(${ids}::text[]))`
}

/** The filter as a condition on `"Run" r`. */
export async function runsMatching(db: Db, filter: RunFilter): Promise<Prisma.Sql> {
  const { projectId, status, agentId, channel, version, withinMs, from, to } = filter
  const words = searchWords(filter.search ?? '')
  const conditions = [sql`r."projectId" = ${projectId}`]
  if (status) conditions.push(sql`r.status = ${status}`)
  if (version) conditions.push(ofVersion(version))
  if (withinMs) conditions.push(sql`r."createdAt" >= to_timestamp(${(Date.now() - withinMs) / 1000}::float8)`)
  if (from !== undefined) conditions.push(sql`r."createdAt" >= to_timestamp(${from / 1000}::float8)`)
  if (to !== undefined) conditions.push(sql`r."createdAt" < to_timestamp(${to / 1000}::float8)`)
  if (channel !== undefined) {
    conditions.push(sql`r."conversationId" IN (
      SELECT id FROM "Conversation" WHERE "projectId" = ${projectId} AND channel = ${channel})`)
  }
  if (agentId) conditions.push(withAgent(projectId, agentId))
  if (words.length > 0) conditions.push(await withWords(db, projectId, words))
  return Prisma.join(conditions, ' AND ')
}
