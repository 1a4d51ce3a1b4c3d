import { COMPARE_CHANNEL, COPILOT_CHANNEL, TRIAL_CHANNEL } from '@baton/spec'
import type { Db } from '../../platform/database/database.ts'
import { Prisma } from '../../platform/database/generated/client.ts'

const DAY_SECONDS = 86_400
const DAYS = 7

export interface Activity {
  /** How many runs of a published version started in each 24 hours of the last week, oldest first. */
  liveRuns: number[]
  /** How many of those failed. */
  failed: number
  /** The week's chats in the builder, forks and tests. They are not traffic. The copilot's runs and tries are left out. */
  draftRuns: number
  /** The approvals in the inbox, of any age. */
  waiting?: { count: number; oldestId: string }
}

/**
 * What has been going on in the given projects, or in all, by their ids. A quiet project is left out.
 * Older runs cost nothing: the week's are found by when they ended, which has an index, as their start has not.
 */
export async function recentActivity(db: Db, projectIds: string[] | undefined): Promise<Record<string, Activity>> {
  const since = Date.now() / 1000 - DAYS * DAY_SECONDS
  const start = Prisma.sql`to_timestamp(${since}::float8)`
  const isVisible = projectIds ? Prisma.sql`r."projectId" = ANY(${projectIds}::text[])` : Prisma.sql`true`
  const dayStarts = Array.from({ length: DAYS - 1 }, (_, day) => new Date((since + (day + 1) * DAY_SECONDS) * 1000))
  const [days, approvals] = await Promise.all([
    db.$queryRaw<{ projectId: string; day: number; live: number; failed: number; draft: number }[]>`
      SELECT r."projectId", width_bucket(r."createdAt", ${dayStarts.map((day) => day.toISOString())}::timestamptz[]) AS day,
        count(r.version)::int AS live, count(r.version) FILTER (WHERE r.status = 'failed')::int AS failed,
        count(*) FILTER (WHERE r.version IS NULL AND
          (SELECT channel FROM "Conversation" WHERE id = r."conversationId") NOT IN (${COMPARE_CHANNEL}, ${COPILOT_CHANNEL}, ${TRIAL_CHANNEL})
        )::int AS draft
      FROM "Run" r WHERE r.kind = 'agent' AND (r."endedAt" >= ${start} OR r."endedAt" IS NULL) AND r."createdAt" >= ${start} AND ${isVisible}
      GROUP BY 1, 2`,
    db.$queryRaw<{ projectId: string; count: number; oldestId: string }[]>`
      SELECT r."projectId", count(*)::int AS count, (array_agg(a.id ORDER BY a.position))[1] AS "oldestId"
      FROM "Approval" a JOIN "Run" r ON r.id = a."runId" WHERE a.pending AND r.approvers = 'inbox' AND ${isVisible}
      GROUP BY 1`,
  ])

  const activities: Record<string, Activity> = {}
  function activityOf(projectId: string): Activity {
    activities[projectId] ??= { liveRuns: Array(DAYS).fill(0), failed: 0, draftRuns: 0 }
    return activities[projectId]
  }
  for (const { projectId, day, live, failed, draft } of days) {
    const activity = activityOf(projectId)
    activity.liveRuns[day] = live
    activity.failed += failed
    activity.draftRuns += draft
  }
  for (const { projectId, ...waiting } of approvals) activityOf(projectId).waiting = waiting
  return activities
}
