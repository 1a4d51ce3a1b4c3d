import { BatonError, COPILOT_CHANNEL, readJson } from '@baton/spec'
import { breathe, type Db } from '../../platform/database/database.ts'
import type { Prisma } from '../../platform/database/generated/client.ts'
import type { FileStore } from '../../platform/files/file-store.ts'
import { sha256 } from '../../platform/sha256.ts'
import { deleteCustomers } from '../customers/delete-customers.ts'
import type { RunWriter } from '../log/run-writer.ts'
import type { ConversationDirectory } from '../search/conversation-directory.ts'
import type { SearchIndex } from '../search/search-index.ts'
import { conversationsOf } from './conversations-of.ts'
import { copiesOf, forgetResultsOf, testsThatRepeat } from './copies-of.ts'
import { eraseMentions } from './erase-mentions.ts'
import { leaveGroup } from './leave-group.ts'
import { replaysOf } from './replays-of.ts'

/** Small enough that the embedded database's one connection is never held for long. */
const BATCH_SIZE = 100

/** A message that comes during one pass needs another. */
const MAX_PASSES = 5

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
    const customer = await directory.customer(projectId, customerId)
    for (let pass = 0; pass < MAX_PASSES; pass++) {
      await this.eraseConversationsOf(projectId, customerId)
      await eraseMentions(db, projectId, customer)
      await deleteCustomers(db, [customerId])
      if ((await db.customer.count({ where: { id: customerId } })) === 0) return files.deleteUnheld()
    }
    throw new BatonError('conversation-busy', 'This customer keeps writing. Erase them again once they have stopped.')
  }

  /** Their runs that are at work are cancelled, and their replays go with them. */
  async deleteConversations(ids: string[]): Promise<void> {
    for (let start = 0; start < ids.length; start += BATCH_SIZE) {
      await this.deleteBatch(ids.slice(start, start + BATCH_SIZE))
    }
  }

  private async eraseConversationsOf(projectId: string, customerId: string): Promise<void> {
    const { db } = this.parts
    const places = await conversationsOf(db, customerId)
    const forks = await db.conversation.findMany({ where: { customerId, side: 'draft' }, select: { id: true } })
    const tests = await testsThatRepeat(db, projectId, customerId)
    const replays = await replaysOf(db, { customerId })
    const inDraft = [...forks.map(({ id }) => id), ...tests, ...replays]
    // A fork of anybody's run in a group's chat has that chat's memory.
    const copies = await copiesOf(db, projectId, [...places.map(({ id }) => id), ...inDraft])
    await forgetResultsOf(db, projectId, tests)
    const own = places.flatMap(({ id, isShared }) => (isShared ? [] : id))
    await this.deleteConversations([...copies.reverse(), ...inDraft, ...own])
    for (const { id: conversationId } of places.filter(({ isShared }) => isShared)) {
      await this.cancel({ conversationId, customerId })
      await leaveGroup(db, conversationId, customerId)
    }
  }

  private async deleteBatch(ids: string[]): Promise<void> {
    const { db, files } = this.parts
    const where = { id: { in: ids } }
    const conversations = await db.conversation.findMany({
      where,
      select: { projectId: true, channel: true, caller: true, keyJson: true, files: true, uploads: true },
    })
    await this.deleteConversations(await replaysOf(db, { conversationId: { in: ids } }))
    await this.deleteRuns(ids)
    // What a chat service was sent for no run, such as a greeting. The rest of the outbox goes with its runs.
    const chats = conversations.flatMap(({ projectId, channel, caller, keyJson }) =>
      channel === caller ? { projectId, source: channel, chat: sha256(readJson<string>(keyJson)) } : [],
    )
    if (chats.length > 0) await db.reply.deleteMany({ where: { runId: null, OR: chats } })
    const proposals = conversations.flatMap(({ channel, keyJson }) =>
      channel === COPILOT_CHANNEL ? readJson<string>(keyJson) : [],
    )
    await db.proposal.updateMany({ where: { id: { in: proposals } }, data: { triedJson: '{}' } })
    await db.conversation.deleteMany({ where })
    const held = conversations.flatMap(({ files, uploads }) => [...files, ...uploads])
    await files.deleteUnheld({ among: held.map((file) => file.sha256) })
  }

  private async deleteRuns(conversationIds: string[]): Promise<void> {
    const { db } = this.parts
    const where = { conversationId: { in: conversationIds } }
    await this.cancel(where)
    for (let found = BATCH_SIZE; found === BATCH_SIZE; await breathe()) {
      const runs = await db.run.findMany({ where, select: { id: true }, take: BATCH_SIZE })
      await db.run.deleteMany({ where: { id: { in: runs.map(({ id }) => id) } } })
      found = runs.length
    }
  }

  private async cancel(where: Prisma.RunWhereInput): Promise<void> {
    const { db, writer } = this.parts
    // The newest first, or each would let the next one start.
    for (const run of await db.run.findMany({ where: { ...where, endedAt: null }, orderBy: { position: 'desc' } })) {
      await writer.cancel(run)
    }
  }
}
