import { breathe, type Db, type Sql, sql } from '../../platform/database/database.ts'
import { Prisma } from '../../platform/database/generated/client.ts'
import type { ConversationFilter } from './conversation-filter.ts'
import { type Facet, marked, recent, type Window, withAnyTerm, writtenBy } from './facets.ts'
import { exactTerm, wordsOfQuery, wordTerms } from './terms.ts'

const PAGE_SIZE = 25
/** How many hits one request looks at, in turn, before it gives what it has. So its time does not grow with the data. */
const STEPS = [PAGE_SIZE + 1, 100, 400]
const MIN_PREFIX_CHARS = 3
const MAX_COMPLETIONS = 30

export interface Hit {
  at: Date
  conversationId: string
  /** The run that it was found by, if any. */
  runId: string | null
}

interface Place {
  at: Date
  id: string
}

const instant = (moment: Date | string) => sql`${new Date(moment).toISOString()}::text::timestamptz`

const windowOf =
  ({ from, to }: ConversationFilter, limit: number, after?: Place): Window =>
  (at, id, options) =>
    sql`
    ${from ? sql`AND ${at} >= ${instant(from)}` : sql``} ${to ? sql`AND ${at} < ${instant(to)}` : sql``}
    ${after ? sql`AND ${at} <= ${instant(after.at)} AND (${at} < ${instant(after.at)} OR ${id} < ${after.id})` : sql``}
    ORDER BY ${at} DESC, ${id} DESC LIMIT ${options?.hidesLimit ? sql`(SELECT ${limit}::int)` : sql`${limit}::int`}`

/** The longer terms that begin with this one, each found by one step through the index. */
async function completionsOf(db: Db, term: string): Promise<string[]> {
  const next = (after: Sql) =>
    sql`(SELECT term FROM "RunTerm" WHERE term > ${after} AND term < ${`${term}\u{10ffff}`} ORDER BY term LIMIT 1)`
  const rows = await db.$queryRaw<{ found: string }[]>`
    WITH RECURSIVE step(found) AS (SELECT ${next(sql`${term}`)} UNION ALL SELECT ${next(sql`found`)} FROM step WHERE found IS NOT NULL)
    SELECT found FROM step WHERE found IS NOT NULL LIMIT ${MAX_COMPLETIONS + 1}`
  return rows.map(({ found }) => found)
}

/** One for each word. The whole search, as an id, stands in for any of them. */
async function facetsOfSearch(db: Db, filter: ConversationFilter, search: string) {
  const words = wordsOfQuery(search)
  const terms = wordTerms(filter, words)
  const last = terms.pop()
  const longer = last && [...(words.at(-1) ?? '')].length >= MIN_PREFIX_CHARS ? await completionsOf(db, last) : []
  const isLastWordVague = longer.length > MAX_COMPLETIONS
  const choices = [...terms.map((term) => [term]), last ? [last, ...(isLastWordVague ? [] : longer)] : []]
  const exact = exactTerm(filter.projectId, search)
  return { facets: choices.map((choice) => withAnyTerm([...choice, exact])), isLastWordVague }
}

/** The place of the facet whose newest hits are fewest, or else reach back furthest. */
async function sparsestOf(db: Db, filter: ConversationFilter, facets: Facet[]): Promise<number> {
  if (facets.length < 2) return 0
  const samples = facets.map(
    ({ hits }, place) =>
      sql`SELECT ${place}::int AS place, count(*), min(at) FROM (${hits(windowOf(filter, 100))}) hit`,
  )
  const [sparsest] = await db.$queryRaw<{ place: number }[]>`
    SELECT place FROM (${Prisma.join(samples, ' UNION ALL ')}) sample ORDER BY count, min LIMIT 1`
  return sparsest?.place ?? 0
}

/** The next hits of a facet, each with whether it counts. Of a conversation's runs only the last that has the facet does. */
function readHits(db: Db, { hits, isOfRun }: Facet, window: Window, conditions: Sql[], to: string | undefined) {
  const counted = isOfRun
    ? sql`(
      SELECT id FROM (SELECT * FROM "Run" WHERE "conversationId" = c.id ORDER BY position DESC OFFSET 0) r
      WHERE ${isOfRun} ${to ? sql`AND r."createdAt" < ${instant(to)}` : sql``} LIMIT 1)`
    : sql`c.id`
  const conversationId = isOfRun ? sql`(SELECT "conversationId" FROM "Run" WHERE id = hit.id)` : sql`hit.id`
  // A check may read all of a conversation's runs, so it is made once, however many of them are hits.
  return db.$queryRaw<(Hit & Place & { counts: boolean | null })[]>`
    WITH hit AS MATERIALIZED (SELECT at, id, ${conversationId} AS "conversationId" FROM (${hits(window)}) hit),
    checked AS MATERIALIZED (
      SELECT c.id AS "conversationId", CASE WHEN ${Prisma.join([...conditions, sql`true`], ' AND ')} THEN ${counted} END AS counted
      FROM (SELECT DISTINCT "conversationId" FROM hit) hit,
        LATERAL (SELECT * FROM "Conversation" WHERE id = hit."conversationId" OFFSET 0) c
    )
    SELECT at, id, "conversationId", ${isOfRun ? sql`id` : sql`NULL::text`} AS "runId", id = counted AS counts
    FROM hit JOIN checked USING ("conversationId") ORDER BY at DESC, id DESC`
}

/**
 * A page of the conversations that match. One facet leads: its hits are read newest first, and each is checked for the
 * others. If few pass, a page is short or empty, and still has a `nextCursor`.
 */
export async function findConversations(db: Db, filter: ConversationFilter) {
  const { projectId, side, mark, customer, cursor } = filter
  const search = filter.search?.trim()
  const { facets: words = [], isLastWordVague = false } = search ? await facetsOfSearch(db, filter, search) : {}
  // Of the draft's conversations, those with a channel are tests, trials and the copilot's.
  const channel = side === 'draft' ? '' : filter.channel
  const inProject = sql`c."projectId" = ${projectId} ${channel === undefined ? sql`` : sql`AND c.channel = ${channel}`}`
  const others = [
    ...(customer ? [writtenBy(customer)] : []),
    ...(mark ? [marked(projectId)[mark]] : []),
    // A word's term says which side it is on, and an id is found on either.
    recent(search ? inProject : sql`${inProject} AND c.side = ${side}`),
  ]
  const facets = [...words, ...others]

  const [chosen, time, id = ''] = cursor?.split('_') ?? []
  const place = cursor ? Math.min(Number(chosen), facets.length - 1) : await sparsestOf(db, filter, words)
  const leading = facets[place] as Facet
  const conditions = facets.flatMap((facet) => (facet === leading ? [] : facet.isOfConversation))
  let after: Place | undefined = cursor ? { at: new Date(Number(time)), id } : undefined
  const found: Hit[] = []
  const page = (hasMore: boolean) => ({
    hits: found,
    nextCursor: hasMore && after ? `${place}_${after.at.getTime()}_${after.id}` : null,
    isLastWordVague,
  })
  for (const limit of STEPS) {
    const rows = await readHits(db, leading, windowOf(filter, limit, after), conditions, filter.to)
    for (const row of rows) {
      if (row.counts && found.length === PAGE_SIZE) return page(true)
      if (row.counts) found.push(row)
      after = row
    }
    if (rows.length < limit) return page(false)
    await breathe()
  }
  return page(true)
}
