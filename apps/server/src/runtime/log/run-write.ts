import type { LogBatch } from '@baton/engine'
import type { NewEvent, RunEvent } from '@baton/spec'
import type { Query, Tx } from '../../platform/database/database.ts'
import { type AppendOptions, appendToLog } from './append-to-log.ts'
import { TEST } from './test-channel.ts'

/** The run is no longer this writer's: it was cancelled or deleted, or another worker has claimed it. */
export class RunLostError extends Error {}

export interface RunKey {
  id: string
  conversationId: string
}

/** Whether appending it takes one statement, and so needs no transaction. All but a run's approvals are such. */
export const isOneStatement = ({ events }: LogBatch): boolean =>
  events.every(({ type }) => type !== 'run.waiting' && !type.startsWith('approval.'))

/**
 * One transaction's changes to run logs. It keeps the rows that are derived from a log in step with it, and remembers
 * what to announce after the commit. Rows are locked in one order: a conversation before its runs.
 */
export class RunWrite {
  readonly appended: [runId: string, events: RunEvent[]][] = []
  enqueued = false

  constructor(
    readonly tx: Tx,
    readonly query: Query,
  ) {}

  /** Lets a worker take a run that has waited, or was about to. */
  async enqueue(runId: string): Promise<void> {
    await this.tx.$executeRaw`
      UPDATE "Run" SET status = 'queued', "dueAt" = now(), epoch = epoch + 1 WHERE id = ${runId}`
    this.enqueued = true
  }

  /** Holds the run, and its conversation, until the transaction ends. */
  async lock(run: RunKey): Promise<void> {
    await this.tx.$queryRaw`SELECT 1 FROM "Conversation" WHERE id = ${run.conversationId} FOR NO KEY UPDATE`
    await this.tx.$queryRaw`SELECT 1 FROM "Run" WHERE id = ${run.id} FOR NO KEY UPDATE`
  }

  /** Adds events to a log that has not ended. Throws RunLostError if `appendToLog` stores nothing. */
  async append(run: RunKey, events: NewEvent[], options: AppendOptions = {}): Promise<void> {
    const stored = await appendToLog(this.query, run, events, options)
    if (!stored) throw new RunLostError()
    const { lastSeq, approvers, hasEnded, passedTurn } = stored
    this.appended.push([run.id, events.map((event, index) => ({ seq: lastSeq - events.length + index + 1, ...event }))])
    this.enqueued ||= passedTurn
    await this.indexApprovals(run, events, { pending: !hasEnded, announces: approvers !== TEST })
  }

  private async indexApprovals(
    run: RunKey,
    events: NewEvent[],
    { pending, announces }: { pending: boolean; announces: boolean },
  ): Promise<void> {
    const opened = events.flatMap((event) =>
      event.type === 'approval.requested'
        ? {
            id: event.approvalId,
            runId: run.id,
            pending,
            expiresAt: event.expiresAt,
            announceAt: announces ? event.at : null,
          }
        : [],
    )
    const closed = events.flatMap((event) =>
      event.type === 'approval.decided' || event.type === 'approval.withdrawn' ? event.approvalId : [],
    )
    // A chat's caller is none of the approvers that a tool names, so from here on the run asks the inbox.
    if (events.some((event) => event.type === 'approval.requested' && event.approvers)) {
      await this.tx.run.updateMany({ where: { id: run.id, approvers: 'caller' }, data: { approvers: 'inbox' } })
    }
    if (opened.length > 0) await this.tx.approval.createMany({ data: opened })
    if (closed.length > 0) {
      await this.tx.approval.updateMany({ where: { runId: run.id, id: { in: closed } }, data: { pending: false } })
    }
  }
}
