import { type NewEvent, type RunStatus, readJson, valueAsText } from '@baton/spec'
import type { Db } from '../../platform/database/database.ts'
import type { Prisma } from '../../platform/database/generated/client.ts'

/** Marks the run that tries this one again. No caller's idempotency key can be the same, since those are hashes. */
export const retryKey = (runId: string): string => `retry ${runId}`

export class ConversationService {
  constructor(private readonly db: Db) {}

  /** The newest conversations with a project's draft, those of tests aside. */
  async listDrafts(projectId: string) {
    const rows = await this.db.conversation.findMany({
      where: { projectId, side: 'draft', channel: '' },
      orderBy: { updatedAt: 'desc' },
      take: 100,
    })
    return rows.map((row) => ({
      id: readJson(row.keyJson) as string,
      agent: row.agent,
      title: readJson(row.titleJson) as string,
      updatedAt: row.updatedAt.toISOString(),
    }))
  }

  /** Runs with their messages, oldest first, less those that were tried again. With `latest`, only that many of the newest. */
  async runs(where: Prisma.RunWhereInput, latest?: number) {
    const rows = await this.db.run.findMany({
      where,
      orderBy: { position: 'desc' },
      take: latest,
      select: {
        id: true,
        agent: true,
        status: true,
        createdAt: true,
        idempotencyKey: true,
        events: { where: { seq: 1 } },
      },
    })
    const keys = new Set(rows.map(({ idempotencyKey }) => idempotencyKey))
    const standing = rows.filter(({ id }) => !keys.has(retryKey(id)))
    return standing.reverse().flatMap(({ id, agent, status, createdAt, events }) =>
      events.map(({ eventJson }) => {
        const { message } = readJson(eventJson) as NewEvent<'run.created'>
        return { id, agent, message, status: status as RunStatus, createdAt: createdAt.toISOString() }
      }),
    )
  }

  /** What was said in these runs: each one's message and, if it has one, its answer. */
  async messages(where: Prisma.RunWhereInput, latest?: number) {
    const runs = await this.runs(where, latest)
    const completed = runs.flatMap(({ id, status }) => (status === 'completed' ? id : []))
    const endings = await this.db.$queryRaw<{ runId: string; eventJson: string }[]>`
      SELECT e."runId", e."eventJson" FROM "Run" r JOIN "RunEvent" e ON e."runId" = r.id AND e.seq = r."lastSeq"
      WHERE r.id = ANY(${completed}::text[])`
    const answers = new Map(
      endings.map(({ runId, eventJson }) => [runId, readJson(eventJson) as NewEvent<'run.completed'>]),
    )
    return runs.flatMap(({ id: runId, message, status }) => {
      const said = (role: 'user' | 'assistant', message: string) => ({ role, message, runId, status })
      const answer = answers.get(runId)
      return answer ? [said('user', message), said('assistant', valueAsText(answer.output))] : [said('user', message)]
    })
  }
}
