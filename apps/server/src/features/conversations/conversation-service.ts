import { type NewEvent, type RunStatus, valueAsText } from '@baton/spec'
import * as z from 'zod'
import type { Db, Tx } from '../../db/database.ts'
import { Prisma } from '../../db/generated/client.ts'

/** The `conversationId` or `sessionId` that a caller chooses. */
export const conversationKeySchema = z.string().min(1).max(256)

/** All that tells one conversation from another. The same key at another address is another conversation. */
export interface ConversationAddress {
  projectId: string
  side: 'draft' | 'live'
  /** The trigger that it comes through, or `test`; empty for the chat panel and the REST API. */
  channel: string
  /** Who it belongs to; empty in local mode. */
  caller: string
  key: string
}

const toColumns = ({ key, ...scope }: ConversationAddress) => ({ ...scope, keyJson: JSON.stringify(key) })

export const atAddress = ({ projectId, side, channel, caller, key }: ConversationAddress): Prisma.Sql =>
  Prisma.sql`"projectId" = ${projectId} AND side = ${side} AND channel = ${channel} AND caller = ${caller}
    AND "keyJson" = ${JSON.stringify(key)}`

export const inConversation = (address: ConversationAddress): Prisma.RunWhereInput => ({
  conversation: toColumns(address),
})

/** Holds the conversation's row, if it has one, until the transaction ends. */
export async function lockConversation(tx: Tx, address: ConversationAddress): Promise<void> {
  await tx.$queryRaw`SELECT 1 FROM "Conversation" WHERE ${atAddress(address)} FOR NO KEY UPDATE`
}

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
      id: JSON.parse(row.keyJson) as string,
      agent: row.agent,
      title: JSON.parse(row.titleJson) as string,
      updatedAt: row.updatedAt.toISOString(),
    }))
  }

  /** Runs with their messages, oldest first. With `latest`, only that many of the newest. */
  async runs(where: Prisma.RunWhereInput, latest?: number) {
    const rows = await this.db.run.findMany({
      where,
      orderBy: { position: 'desc' },
      take: latest,
      select: { id: true, agent: true, status: true, createdAt: true, events: { where: { seq: 1 } } },
    })
    return rows.reverse().flatMap(({ id, agent, status, createdAt, events }) =>
      events.map(({ eventJson }) => {
        const { message } = JSON.parse(eventJson) as NewEvent<'run.created'>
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
      endings.map(({ runId, eventJson }) => [runId, JSON.parse(eventJson) as NewEvent<'run.completed'>]),
    )
    return runs.flatMap(({ id: runId, message, status }) => {
      const said = (role: 'user' | 'assistant', message: string) => ({ role, message, runId, status })
      const answer = answers.get(runId)
      return answer ? [said('user', message), said('assistant', valueAsText(answer.output))] : [said('user', message)]
    })
  }
}
