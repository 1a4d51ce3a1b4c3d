import {
  answerText,
  type NewEvent,
  ROOT_SPAN_ID,
  type RunFile,
  type RunKind,
  type RunStatus,
  readJson,
  type SessionMessage,
} from '@baton/spec'
import type { Db } from '../../platform/database/database.ts'
import type { Prisma } from '../../platform/database/generated/client.ts'

const PAGE_SIZE = 50

/** The conversations of Agent Chat: those with the draft, those of tests aside. */
const IN_CHAT = { side: 'draft', channel: '' } as const

/** Marks the run that tries this one again. No caller's idempotency key can be the same, since those are hashes. */
export const retryKey = (runId: string): string => `retry ${runId}`

type ThreadRun = Awaited<ReturnType<ConversationService['runs']>>[number] & { earlierRunId?: string }

export class ConversationService {
  constructor(private readonly db: Db) {}

  /** A page of the conversations with a project's draft, the newest first. `after` is the last of the page before. */
  async listDrafts(projectId: string, after?: { updatedAt: string; id: string }) {
    const older = after && {
      OR: [{ updatedAt: { lt: after.updatedAt } }, { updatedAt: after.updatedAt, id: { lt: after.id } }],
    }
    const rows = await this.db.conversation.findMany({
      where: { projectId, ...IN_CHAT, ...older },
      orderBy: [{ updatedAt: 'desc' }, { id: 'desc' }],
      take: PAGE_SIZE + 1,
      include: { runs: { orderBy: { position: 'desc' }, take: 1, select: { id: true } } },
    })
    const last = rows.length > PAGE_SIZE ? rows[PAGE_SIZE - 1] : undefined
    return {
      items: rows.slice(0, PAGE_SIZE).map((row) => ({
        id: readJson(row.keyJson) as string,
        agent: row.agent,
        title: readJson(row.titleJson) as string,
        updatedAt: row.updatedAt.toISOString(),
        lastRunId: row.runs[0]?.id,
      })),
      nextCursor: last && { updatedAt: last.updatedAt.toISOString(), id: last.id },
    }
  }

  /**
   * A conversation's runs as Agent Chat shows them. One that began as a fork remembers the turns before the
   * original, so those come first. A run that asks another's question again names that one as `earlierRunId`.
   */
  async thread(where: Prisma.RunWhereInput): Promise<ThreadRun[]> {
    const runs: ThreadRun[] = await this.runs(where)
    const [first] = runs
    const origin = first && (await this.originOf(where))
    if (!origin) return runs
    const before = await this.thread({ conversationId: origin.conversationId, position: { lte: origin.position } })
    const original = before.pop()
    if (origin.from === ROOT_SPAN_ID && original?.message === first.message) first.earlierRunId = original.id
    return [...before, ...runs]
  }

  /** The run in Agent Chat that the first of these runs is a fork of, unless it has been deleted. */
  private async originOf(where: Prisma.RunWhereInput) {
    const first = await this.db.run.findFirst({
      where,
      orderBy: { position: 'asc' },
      select: { events: { where: { eventJson: { startsWith: '{"type":"run.forked"' } } } },
    })
    const [event] = first?.events ?? []
    if (!event) return undefined
    const { runId, from } = readJson(event.eventJson) as NewEvent<'run.forked'>
    const run = await this.db.run.findFirst({
      where: { id: runId, conversation: IN_CHAT },
      select: { conversationId: true, position: true },
    })
    return run && { ...run, from }
  }

  /** Runs with their messages, oldest first, less those that were tried again. With `latest`, only that many of the newest. */
  async runs(where: Prisma.RunWhereInput, latest?: number) {
    const rows = await this.db.run.findMany({
      where,
      orderBy: { position: 'desc' },
      take: latest,
      select: {
        id: true,
        kind: true,
        agent: true,
        status: true,
        createdAt: true,
        idempotencyKey: true,
        events: { where: { seq: 1 } },
      },
    })
    const keys = new Set(rows.map(({ idempotencyKey }) => idempotencyKey))
    const standing = rows.filter(({ id }) => !keys.has(retryKey(id)))
    return standing.reverse().flatMap(({ id, kind, agent, status, createdAt, events }) =>
      events.map(({ eventJson }) => {
        const { message, attachments } = readJson(eventJson) as NewEvent<'run.created'>
        return {
          id,
          kind: kind as RunKind,
          agent,
          message,
          ...(attachments && { attachments }),
          status: status as RunStatus,
          createdAt: createdAt.toISOString(),
        }
      }),
    )
  }

  /** What was said in these runs: each one's message and, if it has one, its answer. */
  async messages(where: Prisma.RunWhereInput, latest?: number) {
    const runs = await this.runs(where, latest)
    const ended = runs.flatMap(({ id, status }) => (status === 'completed' || status === 'cancelled' ? id : []))
    const endings = await this.db.$queryRaw<{ runId: string; eventJson: string }[]>`
      SELECT e."runId", e."eventJson" FROM "Run" r JOIN "RunEvent" e ON e."runId" = r.id AND e.seq = r."lastSeq"
      WHERE r.id = ANY(${ended}::text[])`
    const answers = new Map(
      endings.map(({ runId, eventJson }) => [
        runId,
        readJson(eventJson) as NewEvent<'run.completed' | 'run.cancelled'>,
      ]),
    )
    return runs.flatMap(({ id: runId, kind, message, attachments, status, createdAt }) => {
      const answer = answers.get(runId)
      const said = (role: 'user' | 'assistant', message: string, attachments?: RunFile[]) => ({
        role,
        message,
        attachments,
        runId,
        createdAt,
        // A run that was stopped for a person is not to be tried again.
        status: answer?.takeover ? 'completed' : status,
      })
      const asked: ReturnType<typeof said> & Pick<SessionMessage, 'operator' | 'notice'> = said(
        'user',
        message,
        attachments,
      )
      if (answer?.type !== 'run.completed' || kind === 'person') return [asked]
      const { output, failedItems, operator, notice } = answer
      const reply = {
        ...said('assistant', answerText(output, failedItems)),
        failedItems,
        operator: operator && { name: operator.name },
        notice,
      }
      return kind === 'agent' ? [asked, reply] : [reply]
    })
  }
}
