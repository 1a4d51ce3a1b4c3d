import { type ChatMessage, triggerAdapter } from '@baton/adapters'
import { type Trigger, writeJson } from '@baton/spec'
import type { Db, Tx } from '../../../platform/database/database.ts'
import type { Reply } from '../../../platform/database/generated/client.ts'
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

const partsJsonOf = async (trigger: Trigger, markdown: string) =>
  writeJson((await triggerAdapter(trigger)).replies?.split(markdown) ?? [])

const noticeKeyOf = ({ key }: Reply) => `${key} waiting`

/** The replies that chats are owed. Any server may send any of them. */
export class Outbox {
  constructor(private readonly db: Db) {}

  async has({ projectId, source, key }: ReplyAddress): Promise<boolean> {
    return (await this.db.reply.count({ where: { projectId, source, key: sha256(key) } })) > 0
  }

  async addNotice(address: ReplyAddress, trigger: Trigger, markdown: string): Promise<void> {
    const data = { ...columnsOf(address), partsJson: await partsJsonOf(trigger, markdown) }
    await this.db.reply.createMany({ data, skipDuplicates: true })
  }

  /** In the transaction that stores the run, so that no run goes unanswered. */
  async addAnswer(tx: Tx, address: ReplyAddress, runId: string): Promise<void> {
    await tx.reply.createMany({ data: { ...columnsOf(address), runId } })
  }

  async isEmpty(): Promise<boolean> {
    return !(await this.db.reply.findFirst({ where: { dueAt: { not: null } }, select: { id: true } }))
  }

  /** Those whose run has ended, or has begun to wait, since the last look. Oldest first. */
  withNews(): Promise<Reply[]> {
    const news = [{ run: { endedAt: { not: null } } }, { noticed: false, run: { status: 'waiting' } }]
    return this.db.reply.findMany({
      where: { dueAt: { not: null }, partsJson: null, OR: news },
      orderBy: { id: 'asc' },
      take: 100,
    })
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
  async fill(reply: Reply, trigger: Trigger, markdown: string): Promise<void> {
    const { id, projectId, source } = reply
    await this.db.reply.updateMany({ where: { projectId, source, key: noticeKeyOf(reply) }, data: { partsJson: '[]' } })
    await this.db.reply.updateMany({
      where: { id, partsJson: null },
      data: { partsJson: await partsJsonOf(trigger, markdown) },
    })
  }

  /** Takes up to `count` that are due, each the oldest of its chat that has its text. */
  claim(count: number, leaseMs: number): Promise<Reply[]> {
    return this.db.$queryRaw<Reply[]>`
      UPDATE "Reply" SET "dueAt" = now() + ${leaseMs} * interval '1 millisecond'
      WHERE "dueAt" <= now() AND id IN (
        SELECT id FROM (
          SELECT DISTINCT ON ("projectId", source, chat) id, "dueAt" FROM "Reply"
          WHERE "dueAt" IS NOT NULL AND "partsJson" IS NOT NULL ORDER BY "projectId", source, chat, id
        ) oldest WHERE "dueAt" <= now() ORDER BY "dueAt" LIMIT ${count})
      RETURNING *`
  }

  async postpone(
    { id }: Reply,
    waitMs: number,
    data: Partial<Pick<Reply, 'partsJson' | 'attempts' | 'errorJson'>> = {},
  ) {
    await this.db.reply.updateMany({ where: { id }, data: { ...data, dueAt: new Date(Date.now() + waitMs) } })
  }

  async finish({ id }: Reply): Promise<void> {
    await this.db.reply.updateMany({ where: { id }, data: { dueAt: null, partsJson: '[]', errorJson: null } })
  }

  async sweep(): Promise<void> {
    await this.db.reply.deleteMany({ where: { dueAt: null, createdAt: { lt: new Date(Date.now() - KEPT_MS) } } })
  }
}
