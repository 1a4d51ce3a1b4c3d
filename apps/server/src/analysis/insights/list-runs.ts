import { type RunStatus, readJson } from '@baton/spec'
import type { Db } from '../../platform/database/database.ts'
import { Prisma } from '../../platform/database/generated/client.ts'
import { readRating } from '../../runtime/log/stored-rating.ts'
import { type RunFilter, runsMatching } from './run-filter.ts'

const PAGE_SIZE = 50

/** A page of the runs that match, newest first. */
export async function listRuns(db: Db, filter: RunFilter, cursor: string | undefined) {
  const newest = Prisma.sql`ORDER BY r.position DESC LIMIT ${PAGE_SIZE + 1}`
  const page = cursor ? Prisma.sql`AND r.position < ${cursor}::bigint ${newest}` : newest
  const matching = await db.$queryRaw<{ id: string }[]>`
      SELECT id FROM ${await runsMatching(db, filter, page)} r ${newest}`
  const rows = await db.run.findMany({
    where: { id: { in: matching.map(({ id }) => id) } },
    orderBy: { position: 'desc' },
    include: {
      conversation: { select: { keyJson: true, channel: true } },
      tally: { select: { failedCalls: true, isFork: true } },
      rating: true,
    },
  })
  const runs = rows.slice(0, PAGE_SIZE).map((row) => ({
    id: row.id,
    conversationId: readJson(row.conversation.keyJson) as string,
    channel: row.conversation.channel,
    agent: row.agent,
    message: readJson(row.titleJson) as string,
    status: row.status as RunStatus,
    failedCalls: row.tally?.failedCalls ?? 0,
    isFork: row.tally?.isFork ?? false,
    rating: readRating(row.rating),
    version: row.version,
    usage: { inputTokens: row.inputTokens, outputTokens: row.outputTokens },
    createdAt: row.createdAt.toISOString(),
    endedAt: row.endedAt?.toISOString() ?? null,
  }))
  return { runs, nextCursor: rows.length > PAGE_SIZE ? String(rows[PAGE_SIZE - 1]?.position) : null }
}
