import type { LogBatch, NewTurn } from '@baton/engine'
import { hasEnded, type NewEvent, type RunEvent, type RunStatus } from '@baton/spec'
import type { Tx } from '../../db/database.ts'
import { TEST } from '../tests/test-channel.ts'
import type { RunQueue } from './run-queue.ts'

/** The run is no longer this writer's: it was cancelled or deleted, or another worker has claimed it. */
export class RunLostError extends Error {}

export interface RunKey {
  id: string
  conversationId: string
}

const STATUS_AFTER: Partial<Record<NewEvent['type'], RunStatus>> = {
  'run.started': 'running',
  'run.waiting': 'waiting',
  'run.completed': 'completed',
  'run.failed': 'failed',
  'run.cancelled': 'cancelled',
}

/** After one of these, earlier crashes no longer count against a run. */
const PROGRESS: NewEvent['type'][] = ['model.completed', 'tool.completed', 'run.waiting']

/** Whether appending it takes one statement, and so needs no transaction. Most of a run's writes are such. */
export const isOneStatement = ({ events, turns, conversation }: LogBatch): boolean =>
  turns.length === 0 &&
  !conversation &&
  events.every(({ type }) => type === 'run.started' || !/^(run|approval)\./.test(type))

/**
 * One transaction's changes to run logs. It keeps the rows that are derived from a log in step with it, and remembers
 * what to announce after the commit. Rows are locked in one order: a conversation before its runs.
 */
export class RunWrite {
  readonly appended: [runId: string, events: RunEvent[]][] = []
  enqueued = false

  constructor(
    readonly tx: Tx,
    private readonly queue: RunQueue,
  ) {}

  async enqueue(runId: string): Promise<void> {
    await this.queue.enqueue(this.tx, runId)
    this.enqueued = true
  }

  /** Holds the run, and its conversation, until the transaction ends. */
  async lock(run: RunKey): Promise<void> {
    await this.tx.$queryRaw`SELECT 1 FROM "Conversation" WHERE id = ${run.conversationId} FOR NO KEY UPDATE`
    await this.tx.$queryRaw`SELECT 1 FROM "Run" WHERE id = ${run.id} FOR NO KEY UPDATE`
  }

  /** Adds events to a log that has not ended. With `epoch`, only while that is the run's. Throws RunLostError otherwise. */
  async append(
    run: RunKey,
    events: NewEvent[],
    options: { epoch?: number; batch?: string } & Partial<Omit<LogBatch, 'events'>> = {},
  ): Promise<void> {
    const { tx } = this
    const status = events.map((event) => STATUS_AFTER[event.type]).findLast(Boolean)
    const ends = status !== undefined && hasEnded(status)
    if (ends || options.conversation) await this.lock(run)

    const usages = events.flatMap((event) => (event.type === 'model.completed' ? event.usage : []))
    const [row] = await tx.$queryRaw<{ lastSeq: number; approvers: string }[]>`
      WITH run AS (
        UPDATE "Run" SET
          status = coalesce(${status ?? null}::text, status),
          "endedAt" = ${ends ? new Date().toISOString() : null}::text::timestamptz,
          "lastBatch" = coalesce(${options.batch ?? null}::text, "lastBatch"),
          attempts = CASE WHEN ${events.some(({ type }) => PROGRESS.includes(type))}::boolean THEN 0 ELSE attempts END,
          "lastSeq" = "lastSeq" + ${events.length}::int,
          "inputTokens" = "inputTokens" + ${usages.reduce((sum, usage) => sum + usage.inputTokens, 0)}::int,
          "outputTokens" = "outputTokens" + ${usages.reduce((sum, usage) => sum + usage.outputTokens, 0)}::int
        WHERE id = ${run.id} AND epoch = coalesce(${options.epoch ?? null}::int, epoch) AND "endedAt" IS NULL
        RETURNING id, "lastSeq", approvers
      ), stored AS (
        INSERT INTO "RunEvent" ("runId", seq, "eventJson")
        SELECT run.id, run."lastSeq" - ${events.length}::int + event.number, event.json
        FROM run, unnest(string_to_array(${events.map((event) => JSON.stringify(event)).join('\n')}::text, chr(10)))
          WITH ORDINALITY AS event(json, number)
      )
      SELECT "lastSeq", approvers FROM run`
    if (!row) throw new RunLostError()
    this.appended.push([
      run.id,
      events.map((event, index) => ({ seq: row.lastSeq - events.length + index + 1, ...event })),
    ])

    await this.indexApprovals(run, events, { ends, announces: row.approvers !== TEST })
    await this.remember(run, options.turns ?? [])
    if (options.conversation) {
      const data = { stateJson: JSON.stringify(options.conversation) }
      await tx.conversation.updateMany({ where: { id: run.conversationId }, data })
    }
    if (ends) await this.passTurn(run)
  }

  private async indexApprovals(
    run: RunKey,
    events: NewEvent[],
    { ends, announces }: { ends: boolean; announces: boolean },
  ): Promise<void> {
    const opened = events.flatMap((event) =>
      event.type === 'approval.requested'
        ? { id: event.approvalId, runId: run.id, expiresAt: event.expiresAt, announceAt: announces ? event.at : null }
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
    if (ends || closed.length > 0) {
      const where = { runId: run.id, id: ends ? undefined : { in: closed } }
      await this.tx.approval.updateMany({ where, data: { pending: false } })
    }
  }

  private async remember({ conversationId }: RunKey, turns: NewTurn[]): Promise<void> {
    if (turns.length === 0) return
    const data = turns.map(({ messages, summary, ...turn }) => ({
      conversationId,
      ...turn,
      messagesJson: JSON.stringify(messages),
      summaryJson: summary && JSON.stringify(summary),
    }))
    await this.tx.memoryTurn.createMany({ data })
  }

  /** If the run was its conversation's active one, the oldest that is queued behind it gets its turn. */
  private async passTurn({ id, conversationId }: RunKey): Promise<void> {
    const [turn] = await this.tx.$queryRaw<{ activeRunId: string | null }[]>`
      UPDATE "Conversation" SET "activeRunId" =
        (SELECT id FROM "Run" WHERE "conversationId" = ${conversationId} AND "endedAt" IS NULL ORDER BY position LIMIT 1)
      WHERE id = ${conversationId} AND "activeRunId" = ${id}
      RETURNING "activeRunId"`
    if (turn?.activeRunId) await this.enqueue(turn.activeRunId)
  }
}
