import { type ChatMessage, triggerAdapter } from '@baton/adapters'
import { type RunFile, readJson, type Trigger, writeJson } from '@baton/spec'
import { type Db, sql, type Writer } from '../../../platform/database/database.ts'
import type { Conversation, Reply, Run } from '../../../platform/database/generated/client.ts'
import type { Jobs } from '../../../platform/jobs/jobs.ts'
import type { JobData } from '../../../platform/jobs/queues.ts'
import { sha256 } from '../../../platform/sha256.ts'
import type { Source } from '../live-triggers.ts'

/** WhatsApp delivers again for a week. */
const KEPT_MS = 8 * 86_400_000

export interface ReplyAddress extends Source, Pick<ChatMessage, 'chat' | 'to'> {
  key: string
  snapshotHash: string
}

const columnsOf = ({ key, chat, to, ...rest }: ReplyAddress) => ({
  ...rest,
  key: sha256(key),
  chat: sha256(chat),
  toJson: writeJson(to),
})

/** One message of a reply: a text as its service takes it, or a file of the run. */
export type OwedPart = string | RunFile

async function partsJsonOf(trigger: Trigger, markdown: string, files: RunFile[] = []): Promise<string> {
  // Email makes a message even of no text, since files need one to go with.
  if (!markdown && files.length === 0) return '[]'
  return writeJson([...((await triggerAdapter(trigger)).replies?.split(markdown) ?? []), ...files])
}

type Chat = JobData['replies']

const chatJob = ({ projectId, source, chat }: Chat) => ({
  data: { projectId, source, chat },
  singletonKey: sha256(`${projectId} ${source} ${chat}`),
  projectId,
})

async function insertReply(
  { query }: Writer,
  row: ReturnType<typeof columnsOf> & { runId?: string; partsJson?: string },
) {
  const added = await query(sql`
    WITH addressed AS (
      UPDATE "Conversation" SET "replyToJson" = ${row.toJson}
      WHERE id = (SELECT "conversationId" FROM "Run" WHERE id = ${row.runId ?? null}) AND "replyToJson" IS DISTINCT FROM ${row.toJson}
    )
    INSERT INTO "Reply" ("projectId", source, key, chat, "toJson", "snapshotHash", "runId", "partsJson")
    VALUES (${row.projectId}, ${row.source}, ${row.key}, ${row.chat}, ${row.toJson}, ${row.snapshotHash}, ${row.runId ?? null}, ${row.partsJson ?? null})
    ON CONFLICT DO NOTHING RETURNING 1`)
  return added.length > 0
}

const noticeKeyOf = ({ key }: Reply) => `${key} waiting`

/** The replies that chats are owed. A job means "look at this chat", and any server may do that. */
export class Outbox {
  private readonly db: Db

  constructor(private readonly jobs: Jobs) {
    this.db = jobs.database.db
  }

  async has({ projectId, source, key }: ReplyAddress): Promise<boolean> {
    return (await this.db.reply.count({ where: { projectId, source, key: sha256(key) } })) > 0
  }

  /** Whether the chat has lately been owed anything, such as a greeting, which starts no conversation. */
  async hasAnswered({ projectId, source }: Source, chat: string): Promise<boolean> {
    // Naming both values lets the index on `owed` and `chat` be used.
    const where = { projectId, source, OR: [true, false].map((owed) => ({ owed, chat: sha256(chat) })) }
    return (await this.db.reply.count({ where, take: 1 })) > 0
  }

  async addNotice(address: ReplyAddress, trigger: Trigger, markdown: string): Promise<void> {
    const [columns, partsJson] = [columnsOf(address), await partsJsonOf(trigger, markdown)]
    await this.jobs.database.transaction(async (tx) => {
      if (await insertReply(tx, { ...columns, partsJson })) await this.jobs.send('replies', [chatJob(columns)], tx)
    })
  }

  /** In the transaction that stores the run, so that no run goes unanswered. */
  async addAnswer(tx: Writer, address: ReplyAddress, runId: string): Promise<void> {
    await insertReply(tx, { ...columnsOf(address), runId })
  }

  /** A person's reply or a notice, which answers no one message, and so goes where the latest one's answer went. */
  async addLine(tx: Writer, conversation: Conversation, run: Pick<Run, 'id' | 'snapshotHash'>): Promise<void> {
    const { projectId, channel: source, keyJson, replyToJson } = conversation
    if (!replyToJson) return
    const { id, snapshotHash } = run
    const address = { projectId, source, snapshotHash, key: id, chat: readJson<string>(keyJson) }
    await this.addAnswer(tx, { ...address, to: readJson(replyToJson) }, id)
    await this.queueOwed(tx, [id])
  }

  /** Queues the chats that are owed a reply by these runs, or else all that are owed one. */
  async queueOwed(tx: Writer, runIds?: string[]): Promise<void> {
    const among = runIds ? sql`AND "runId" = ANY(${runIds}::text[])` : sql``
    const chats = await tx.query<Chat>(sql`SELECT DISTINCT "projectId", source, chat FROM "Reply" WHERE owed ${among}`)
    await (runIds
      ? this.jobs.send('replies', chats.map(chatJob), tx)
      : this.jobs.sendMissing('replies', chats.map(chatJob)))
  }

  hasJobQueued(chat: Chat): Promise<boolean> {
    return this.jobs.isQueued('replies', chatJob(chat).singletonKey)
  }

  /** Those of a chat whose run has ended, or has begun to wait, since the last look. Oldest first. */
  withNews(chat: Chat): Promise<Reply[]> {
    const news = [{ run: { endedAt: { not: null } } }, { noticed: false, run: { status: 'waiting' } }]
    return this.db.reply.findMany({ where: { ...chat, owed: true, partsJson: null, OR: news }, orderBy: { id: 'asc' } })
  }

  async noteWaiting(reply: Reply, trigger: Trigger, markdown: string): Promise<void> {
    const { id, projectId, source, chat, toJson, snapshotHash } = reply
    const notice = { projectId, source, chat, toJson, snapshotHash, key: noticeKeyOf(reply) }
    await this.db.reply.createMany({
      data: { ...notice, partsJson: await partsJsonOf(trigger, markdown) },
      skipDuplicates: true,
    })
    await this.db.reply.updateMany({ where: { id }, data: { noticed: true } })
  }

  /** A notice that it waits is dropped if it has not gone out yet. */
  async fill(reply: Reply, trigger: Trigger, markdown: string, files?: RunFile[]): Promise<void> {
    const { id, projectId, source } = reply
    await this.db.reply.updateMany({ where: { projectId, source, key: noticeKeyOf(reply) }, data: { partsJson: '[]' } })
    await this.db.reply.updateMany({
      where: { id, partsJson: null },
      data: { partsJson: await partsJsonOf(trigger, markdown, files) },
    })
  }

  /** The chat's oldest that has its text. */
  next(chat: Chat): Promise<Reply | null> {
    return this.db.reply.findFirst({ where: { ...chat, owed: true, partsJson: { not: null } }, orderBy: { id: 'asc' } })
  }

  /** Keeps the messages that are left. With none, the reply is no longer owed. */
  async keep({ id }: Reply, parts: OwedPart[]): Promise<void> {
    const data = { owed: parts.length > 0, partsJson: writeJson(parts), failingSince: null, errorJson: null }
    await this.db.reply.updateMany({ where: { id }, data })
  }

  async noteFailure({ id, failingSince }: Reply, failure: string): Promise<void> {
    await this.db.reply.updateMany({
      where: { id },
      data: { failingSince: failingSince ?? new Date(), errorJson: writeJson(failure) },
    })
  }

  async noteUndelivered({ id, runId }: Reply, reason: string): Promise<void> {
    if (runId) await this.db.reply.updateMany({ where: { id }, data: { faultJson: writeJson(reason) } })
  }

  async sweep(): Promise<void> {
    await this.db.reply.deleteMany({
      where: { owed: false, faultJson: null, createdAt: { lt: new Date(Date.now() - KEPT_MS) } },
    })
  }
}
