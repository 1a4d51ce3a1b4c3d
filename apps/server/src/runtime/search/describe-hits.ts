import { type CustomerProfile, ellipsize, readJson, valueAsText } from '@baton/spec'
import { type Db, sql } from '../../platform/database/database.ts'
import { Prisma } from '../../platform/database/generated/client.ts'
import { searchable } from '../../platform/searchable.ts'
import { RUN_ENDS, type RunEnds, readEnds } from '../log/run-ends.ts'
import { MARKS, type Mark, marked } from './facets.ts'
import type { Hit } from './find-conversations.ts'

const EXCERPT_CHARS = 160
const SEARCHED_CHARS = 10_000
const WORDS_BEFORE = 4
/** What makes text bold, code or a heading. An excerpt is one plain line, and may begin between two of them. */
const MARKDOWN_MARKS = /\*\*|`|^#{1,6} /gm

interface Row {
  id: string
  side: 'live' | 'draft'
  channel: string
  keyJson: string
  titleJson: string
  updatedAt: Date
  customerId: string | null
  profileJson: string | null
  marks: (Mark | null)[]
  waitsForPerson: boolean
}

export const readCustomer = (id: string, profileJson: string) => ({
  id,
  profile: readJson<CustomerProfile>(profileJson),
})

/** Where the first of the words stands in what a run says, or else the start of its message. */
function excerptOf(run: RunEnds, words: string[]): string {
  const { created, completed } = readEnds(run)
  const texts = [created.message, completed ? valueAsText(completed.output).replace(MARKDOWN_MARKS, '') : '']
  const piecesOfTexts = texts.map((text) => text.slice(0, SEARCHED_CHARS).match(/\S+/g) ?? [])
  for (const pieces of words.length > 0 ? piecesOfTexts : []) {
    const found = pieces.findIndex((piece) => words.some((word) => searchable(piece).includes(word)))
    if (found > WORDS_BEFORE) return `…${pieces.slice(found - WORDS_BEFORE).join(' ')}`
    if (found >= 0) return pieces.join(' ')
  }
  return piecesOfTexts.find(({ length }) => length > 0)?.join(' ') ?? ''
}

/** Conversations as lists show them. Each quotes the run that it was found by, or else its last. */
export async function describeHits(db: Db, projectId: string, hits: Omit<Hit, 'at'>[], words: string[] = []) {
  if (hits.length === 0) return []
  const facets = marked(projectId)
  const marks = MARKS.map((mark) => sql`CASE WHEN ${facets[mark].isOfConversation} THEN ${mark}::text END`)
  const rows = await db.$queryRaw<(Row & (RunEnds | { firstJson: null }) & { runId: string | null })[]>`
    SELECT c.id, side, channel, "keyJson", c."titleJson", "updatedAt", c."customerId", nullif(hit."runId", '') AS "runId",
      (SELECT "profileJson" FROM "Customer" WHERE id = c."customerId"), ARRAY[${Prisma.join(marks)}] AS marks, ${RUN_ENDS},
      (SELECT "holderId" IS NULL AND NOT "isMissed" FROM "Takeover" WHERE "conversationId" = c.id) IS TRUE AS "waitsForPerson"
    FROM unnest(${hits.map((hit) => hit.conversationId)}::text[], ${hits.map((hit) => hit.runId ?? '')}::text[])
        WITH ORDINALITY AS hit(id, "runId", place)
      CROSS JOIN LATERAL (SELECT * FROM "Conversation" WHERE id = hit.id OFFSET 0) c
      LEFT JOIN LATERAL (
        SELECT * FROM (SELECT * FROM "Run" WHERE "conversationId" = c.id ORDER BY position DESC OFFSET 0) run
        WHERE id = hit."runId" OR (hit."runId" = '' AND kind <> 'notice') LIMIT 1
      ) r ON true
    WHERE c."projectId" = ${projectId} ORDER BY place`
  return rows.map((row) => ({
    id: row.id,
    /** The `sessionId` or `conversationId` that its caller knows it by. */
    sessionId: readJson<string>(row.keyJson),
    side: row.side,
    channel: row.channel,
    customer: row.customerId && row.profileJson ? readCustomer(row.customerId, row.profileJson) : null,
    title: readJson<string>(row.titleJson),
    excerpt: row.firstJson === null ? '' : ellipsize(excerptOf(row, words), EXCERPT_CHARS),
    matchingRunId: row.runId,
    marks: row.marks.filter((mark) => mark !== null),
    /** It has the mark `person`, and nobody has taken it over yet. */
    waitsForPerson: row.waitsForPerson,
    updatedAt: row.updatedAt.toISOString(),
  }))
}
