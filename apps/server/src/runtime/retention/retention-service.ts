import { breathe, type Db } from '../../platform/database/database.ts'
import type { FileStore } from '../../platform/files/file-store.ts'
import type { SettingStore } from '../../workspace/settings/setting-store.ts'
import { lockIfIdle } from '../conversations/memory-service.ts'
import { deleteCustomers, HAS_NO_CONVERSATION } from '../customers/delete-customers.ts'
import { releaseUnnamedFiles } from '../files/conversation-files.ts'
import type { Eraser } from '../privacy/eraser.ts'
import { replaysOf } from '../privacy/replays-of.ts'

const DAY_MS = 24 * 3600 * 1000
/** Small enough that the embedded database's one connection is never held for long. */
const BATCH_SIZE = 200

const cutOff = (days: number) => new Date(Date.now() - days * DAY_MS)

/** Deletes old runs, if Settings says after how many days. A run that has not ended is never deleted. */
export class RetentionService {
  constructor(
    private readonly db: Db,
    private readonly settings: SettingStore,
    private readonly files: FileStore,
    private readonly eraser: Eraser,
  ) {}

  /** How many runs a retention of `days` would delete now. */
  countOlderThan(days: number): Promise<number> {
    return this.db.run.count({ where: { endedAt: { lt: cutOff(days) } } })
  }

  async sweep(signal?: AbortSignal): Promise<void> {
    const days = await this.settings.get('retentionDays')
    if (days === undefined) return
    const before = cutOff(days)
    while (!signal?.aborted) {
      const runs = await this.db.run.findMany({
        where: { endedAt: { lt: before } },
        select: { id: true, conversationId: true },
        take: BATCH_SIZE,
      })
      if (runs.length === 0) break
      const where = { id: { in: runs.map(({ id }) => id) } }
      await this.eraser.deleteConversations(await replaysOf(this.db, where))
      await this.db.run.deleteMany({ where })
      await this.releaseFiles(runs.map(({ conversationId }) => conversationId))
      await breathe()
    }
    // An attempt quotes its runs and links to them. Its outcome stays, since publishing may depend on that.
    await this.db.testAttempt.updateMany({
      where: { resultJson: { not: null }, suite: { createdAt: { lt: before }, status: { not: 'running' } } },
      data: { resultJson: null, recordingJson: null },
    })
    // Its report names tests, and a test may be named by a customer's message.
    await this.db.improvement.deleteMany({ where: { status: 'ended', createdAt: { lt: before } } })
    await this.db.comparison.deleteMany({ where: { createdAt: { lt: before }, status: { not: 'running' } } })
    // A conversation that goes on keeps its memory. One with no run left goes, and its memory with it.
    const { count } = await this.db.conversation.deleteMany({
      where: { updatedAt: { lt: before }, runs: { none: {} } },
    })
    if (count === 0) return
    await this.files.deleteUnheld({}, signal)
    await this.sweepCustomers()
  }

  /** Deletes those who have no conversation left. A remembered fact keeps its customer until it is past the retention. */
  async sweepCustomers(): Promise<void> {
    const days = await this.settings.get('retentionDays')
    const before = days === undefined ? new Date(0) : cutOff(days)
    const forgotten = { facts: { none: { createdAt: { gte: before } } } }
    const where = { ...HAS_NO_CONVERSATION, ...forgotten }
    for (let found = BATCH_SIZE; found === BATCH_SIZE; await breathe()) {
      const ids = (await this.db.customer.findMany({ where, select: { id: true }, take: BATCH_SIZE })).map(
        ({ id }) => id,
      )
      await deleteCustomers(this.db, ids, forgotten)
      found = ids.length
    }
  }

  /** A conversation with a run at work is passed over, until that run is old in its turn. */
  private async releaseFiles(conversationIds: string[]): Promise<void> {
    const where = { id: { in: conversationIds }, files: { some: {} } }
    for (const { id } of await this.db.conversation.findMany({ where, select: { id: true } })) {
      const among = await this.db.$transaction(async (tx) =>
        (await lockIfIdle(tx, id)) ? releaseUnnamedFiles(tx, id) : [],
      )
      await this.files.deleteUnheld({ among })
      await breathe()
    }
  }
}
