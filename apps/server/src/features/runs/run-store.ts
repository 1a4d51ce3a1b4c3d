import { BatonError, type RunEvent } from '@baton/spec'
import * as z from 'zod'
import type { Db, Tx } from '../../db/database.ts'
import type { RunBus } from './run-bus.ts'
import type { RunQueue } from './run-queue.ts'
import { RunWrite } from './run-write.ts'

export async function readEvents(db: Tx, runId: string, afterSeq = 0): Promise<RunEvent[]> {
  const rows = await db.runEvent.findMany({ where: { runId, seq: { gt: afterSeq } }, orderBy: { seq: 'asc' } })
  return rows.map(({ seq, eventJson }) => ({ seq, ...JSON.parse(eventJson) }))
}

export const isId = (text: string): boolean => z.uuid().safeParse(text).success

export const runNotFound = (id: string) => new BatonError('run-not-found', `There is no run with the id "${id}".`)

/** Runs and their logs in the database. */
export class RunStore {
  constructor(
    private readonly db: Db,
    private readonly queue: RunQueue,
    private readonly bus: RunBus,
  ) {}

  /** Runs `work` in one transaction, and announces what it stored once that has committed. */
  async write<T>(work: (write: RunWrite) => Promise<T>, { isOneStatement = false } = {}): Promise<T> {
    const perform = async (tx: Tx) => {
      const write = new RunWrite(tx, this.queue)
      return [write, await work(write)] as const
    }
    const [write, result] = await (isOneStatement ? perform(this.db) : this.db.$transaction(perform))
    for (const [runId, events] of write.appended) this.bus.announce(runId, events)
    if (write.enqueued) this.bus.announceWork()
    return result
  }

  async head(id: string) {
    const run = isId(id) && (await this.db.run.findUnique({ where: { id }, include: { conversation: true } }))
    if (!run) throw runNotFound(id)
    return run
  }

  events(runId: string, afterSeq = 0): Promise<RunEvent[]> {
    return readEvents(this.db, runId, afterSeq)
  }

  /** Takes a run from whoever had it. Undefined if there is nothing to do for it now. */
  async claim(id: string) {
    const [run] = await this.db.run.updateManyAndReturn({
      where: { id, status: { in: ['queued', 'running'] } },
      data: { epoch: { increment: 1 }, attempts: { increment: 1 } },
      select: {
        id: true,
        conversationId: true,
        projectId: true,
        snapshotHash: true,
        version: true,
        epoch: true,
        attempts: true,
        lastSeq: true,
      },
    })
    return run
  }

  /** Takes back a claim that ends in an orderly way, so that it does not count as a crash. */
  async release({ id, epoch }: { id: string; epoch: number }): Promise<void> {
    await this.db.run.updateMany({ where: { id, epoch, attempts: { gt: 0 } }, data: { attempts: { decrement: 1 } } })
  }
}

export type RunHead = Awaited<ReturnType<RunStore['head']>>
