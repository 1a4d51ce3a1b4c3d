import { type Sql, sql } from '../../platform/database/database.ts'
import { retryKey } from '../conversations/conversation-service.ts'

// `OFFSET 0` keeps Postgres from turning a look-up for each row into one pass over a whole table.

export const MARKS = ['failed', 'waiting', 'person', 'rated-down'] as const

export type Mark = (typeof MARKS)[number]

/**
 * Ends a SELECT that has a WHERE: it keeps the next few rows, by the columns that give their time and their id.
 * Postgres takes every term for a rare one, and would fetch and sort all of its rows. `hidesLimit` makes it follow the index.
 */
export type Window = (at: Sql, id: Sql, options?: { hidesLimit: boolean }) => Sql

/** Something that a conversation may have. Either way of asking for it is answered by an index. */
export interface Facet {
  /** Rows `(at, id)`, the newest first. The id is a run's if there is `isOfRun`, and otherwise a conversation's. */
  hits(window: Window): Sql
  /** Whether the run `r` has it. A hit need not. */
  isOfRun?: Sql
  /** Whether the conversation `c` has any. */
  isOfConversation: Sql
}

/** The conversation's runs are read first, whichever index the condition could use. */
export const hasRun = (condition: Sql): Sql =>
  sql`EXISTS (SELECT FROM (SELECT * FROM "Run" WHERE "conversationId" = c.id OFFSET 0) r WHERE ${condition})`

const ofRuns = (isOfRun: Sql, hits: Facet['hits']): Facet => ({ hits, isOfRun, isOfConversation: hasRun(isOfRun) })

const runsWhere = (indexed: Sql, more = sql`true`): Facet =>
  ofRuns(
    sql`${indexed} AND ${more}`,
    (window) => sql`SELECT "createdAt" AS at, id FROM "Run" r WHERE ${indexed} ${window(sql`"createdAt"`, sql`id`)}`,
  )

/** Whether nobody has tried the run `r` again. */
export const IS_LAST_TRY = sql`NOT EXISTS (
  SELECT FROM "Run" WHERE "projectId" = r."projectId" AND "idempotencyKey" = ${retryKey('')} || r.id OFFSET 0)`

/** Every conversation for which `where` holds, by its last message. */
export const recent = (where: Sql): Facet => ({
  hits: (window) =>
    sql`SELECT "updatedAt" AS at, id FROM "Conversation" c WHERE ${where} ${window(sql`"updatedAt"`, sql`id`)}`,
  isOfConversation: where,
})

export const writtenBy = (customerId: string): Facet => runsWhere(sql`r."customerId" = ${customerId}`)

export const withAnyTerm = (terms: string[]): Facet =>
  ofRuns(
    sql`EXISTS (
      SELECT FROM unnest(${terms}::text[]) wanted, LATERAL (
        SELECT FROM "RunTerm" WHERE "runId" = r.id AND term = wanted AND at = r."createdAt" OFFSET 0) found)`,
    (window) => sql`
      SELECT DISTINCT at, id FROM unnest(${terms}::text[]) wanted, LATERAL (
        SELECT at, "runId" AS id FROM "RunTerm" WHERE term = wanted ${window(sql`at`, sql`"runId"`, { hidesLimit: true })}) found
      WHERE true ${window(sql`at`, sql`id`)}`,
  )

export const marked = (projectId: string): Record<Mark, Facet> => ({
  failed: runsWhere(sql`r."projectId" = ${projectId} AND r.status = 'failed'`, IS_LAST_TRY),
  waiting: runsWhere(sql`r."projectId" = ${projectId} AND r.status = 'waiting'`),
  person: {
    hits: (window) => sql`
      SELECT "createdAt" AS at, "conversationId" AS id FROM "Takeover" WHERE "projectId" = ${projectId} AND NOT "isMissed"
      ${window(sql`"createdAt"`, sql`"conversationId"`)}`,
    isOfConversation: sql`EXISTS (SELECT FROM "Takeover" WHERE "conversationId" = c.id AND NOT "isMissed" OFFSET 0)`,
  },
  'rated-down': ofRuns(
    sql`EXISTS (SELECT FROM "Rating" WHERE "runId" = r.id AND rating = 'down' OFFSET 0)`,
    (window) => sql`
      SELECT "ratedAt" AS at, "runId" AS id FROM "Rating" WHERE "projectId" = ${projectId} AND rating = 'down'
      ${window(sql`"ratedAt"`, sql`"runId"`)}`,
  ),
})
