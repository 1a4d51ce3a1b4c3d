import { COPILOT_CHANNEL, type NewEvent, readJson, writeJson } from '@baton/spec'
import { breathe, type Db } from '../../platform/database/database.ts'
import type { Conversation, Prisma } from '../../platform/database/generated/client.ts'
import type { FileStore } from '../../platform/files/file-store.ts'
import { sha256 } from '../../platform/sha256.ts'
import { DELETED_TURN } from '../conversations/memory-service.ts'
import { releaseFilesOfRuns } from '../files/conversation-files.ts'
import type { RunWriter } from '../log/run-writer.ts'
import type { ConversationDirectory } from '../search/conversation-directory.ts'
import type { SearchIndex } from '../search/search-index.ts'
import { conversationsOf } from './conversations-of.ts'
import { copiesOf, UUID } from './copies-of.ts'
import { RECALLS, withoutRecalled } from './without-recalled.ts'

/** Small enough that the embedded database's one connection is never held for long. */
const BATCH_SIZE = 100

/** Deletes a customer or a conversation for good. What it goes by is deleted last, so one that breaks off can be done again. */
export class Eraser {
  constructor(
    private readonly parts: {
      db: Db
      files: FileStore
      writer: RunWriter
      searchIndex: SearchIndex
      directory: ConversationDirectory
    },
  ) {}

  async eraseCustomer(projectId: string, customerId: string): Promise<void> {
    const { db, files, searchIndex, directory } = this.parts
    await searchIndex.catchUp()
    const { profile } = await directory.customer(projectId, customerId)
    const places = await conversationsOf(db, customerId)
    const runs = await db.run.findMany({
      where: { conversationId: { in: places.map(({ id }) => id) } },
      select: { id: true },
    })
    // A fork of anybody's run in a group's chat has that chat's memory.
    const copies = await copiesOf(
      db,
      projectId,
      runs.map(({ id }) => id),
    )
    const forks = await db.conversation.findMany({ where: { customerId, side: 'draft' }, select: { id: true } })
    for (const id of [...copies.reverse(), ...forks.map(({ id }) => id)]) await this.deleteConversation(id)

    for (const { channel, caller } of places) {
      await db.triggerFault.deleteMany({ where: { projectId, source: channel, sender: sha256(profile.id) } })
      // Their count of messages, and what they have uploaded but not sent. An API key's are not one customer's.
      if (profile.kind === 'api') continue
      const isService = profile.kind === 'channel'
      await db.rateWindow.deleteMany({
        where: { key: { startsWith: projectId, endsWith: ` ${isService ? `${channel} ${profile.id}` : caller}` } },
      })
      if (!isService) await db.upload.deleteMany({ where: { projectId, owner: caller, conversationId: null } })
    }
    for (const { id, isShared } of places)
      await (isShared ? this.leaveGroup(id, customerId) : this.deleteConversation(id))
    await db.customer.deleteMany({ where: { id: customerId } })
    await files.deleteUnheld()
  }

  /** Its runs that are at work are cancelled. */
  async deleteConversation(id: string): Promise<void> {
    const { db, files } = this.parts
    const conversation = await db.conversation.findUnique({ where: { id }, include: { files: true, uploads: true } })
    if (!conversation) return
    const { projectId, channel, keyJson } = conversation
    await this.deleteRuns(projectId, id)
    await this.deleteNotifications(projectId, [id])
    await this.deleteNotices(conversation)
    if (channel === COPILOT_CHANNEL) {
      await db.proposal.updateMany({ where: { id: readJson<string>(keyJson) }, data: { triedJson: '{}' } })
    }
    await db.conversation.deleteMany({ where: { id } })
    await files.deleteUnheld({ among: [...conversation.files, ...conversation.uploads].map((held) => held.sha256) })
  }

  /** The others' runs stay. What the agents remember cannot be told apart by who said it, so all of that goes. */
  private async leaveGroup(conversationId: string, customerId: string): Promise<void> {
    const { db } = this.parts
    const conversation = await db.conversation.findUniqueOrThrow({ where: { id: conversationId } })
    await this.cancel({ conversationId, customerId })
    await this.deleteNotifications(conversation.projectId, [conversationId])
    await this.deleteNotices(conversation)
    await this.removeRecalled(conversationId)
    await db.$transaction(async (tx) => {
      await tx.$queryRaw`SELECT 1 FROM "Conversation" WHERE id = ${conversationId} FOR NO KEY UPDATE`
      const theirs = { conversationId, customerId }
      const runIds = (await tx.run.findMany({ where: theirs, select: { id: true } })).map(({ id }) => id)
      const released = await releaseFilesOfRuns(tx, conversationId, runIds)
      const written = { conversationId, customerId: { not: null } }
      const last = await tx.run.findFirst({ where: written, orderBy: { position: 'desc' } })
      await tx.run.deleteMany({ where: theirs })
      await tx.memoryTurn.updateMany({
        where: { conversationId },
        data: { messagesJson: DELETED_TURN, summaryJson: null },
      })
      await tx.takeover.updateMany({ where: { conversationId }, data: { summaryJson: null } })
      const first = await tx.run.findFirst({
        where: written,
        orderBy: { position: 'asc' },
      })
      await tx.conversation.update({
        where: { id: conversationId },
        data: {
          customerId: first?.customerId ?? null,
          titleJson: first?.titleJson ?? writeJson(''),
          stateJson: null,
          ...(last?.customerId === customerId && { replyToJson: null }),
        },
      })
      await tx.upload.deleteMany({ where: { conversationId, sha256: { in: released } } })
    })
  }

  /** The only change that is ever made to a log. One that has not ended is left alone, since its run goes on from it. */
  private async removeRecalled(conversationId: string): Promise<void> {
    const { db } = this.parts
    const runs = await db.run.findMany({ where: { conversationId, endedAt: { not: null } }, select: { id: true } })
    for (const { id: runId } of runs) {
      const events = await db.$queryRaw<{ seq: number; eventJson: string }[]>`
        SELECT seq, "eventJson" FROM "RunEvent" WHERE "runId" = ${runId} AND ${RECALLS}`
      for (const { seq, eventJson: stored } of events) {
        const eventJson = writeJson(withoutRecalled(readJson<NewEvent>(stored)))
        if (eventJson !== stored) await db.runEvent.updateMany({ where: { runId, seq }, data: { eventJson } })
      }
      await breathe()
    }
  }

  private async cancel(where: Prisma.RunWhereInput): Promise<void> {
    const { db, writer } = this.parts
    // The newest first, or each would let the next one start.
    for (const run of await db.run.findMany({ where: { ...where, endedAt: null }, orderBy: { position: 'desc' } })) {
      await writer.cancel(run)
    }
  }

  private async deleteRuns(projectId: string, conversationId: string): Promise<void> {
    const { db } = this.parts
    const where = { conversationId }
    await this.cancel(where)
    for (;;) {
      const ids = (await db.run.findMany({ where, select: { id: true }, take: BATCH_SIZE })).map(({ id }) => id)
      if (ids.length === 0) return
      await this.deleteNotifications(projectId, ids)
      await db.run.deleteMany({ where: { id: { in: ids } } })
      await breathe()
    }
  }

  /** What a chat service was sent for no run, such as a greeting. The rest of the outbox goes with its runs. */
  private async deleteNotices({ projectId, channel, keyJson }: Conversation): Promise<void> {
    const chat = sha256(readJson<string>(keyJson))
    await this.parts.db.reply.deleteMany({ where: { projectId, source: channel, chat, runId: null } })
  }

  /** Those that name one of these runs or conversations. One of an approval holds no text, and must take its buttons away. */
  private async deleteNotifications(projectId: string, ids: string[]): Promise<void> {
    await this.parts.db.$executeRaw`
      DELETE FROM "Notification" WHERE "projectId" = ${projectId} AND "contentJson" IS NOT NULL
        AND ARRAY(SELECT (regexp_matches(key || "contentJson", ${UUID}, 'g'))[1]) && ${ids}::text[]`
  }
}
