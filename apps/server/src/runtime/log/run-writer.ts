import { type Escalation, type NewEvent, newEvent, writeJson } from '@baton/spec'
import { sql, type Writer } from '../../platform/database/database.ts'
import type { Jobs, NewJob } from '../../platform/jobs/jobs.ts'
import { appendToLog, type Batch, type RunKey } from './append-to-log.ts'
import { TEST } from './conversation-address.ts'
import type { RunBus } from './run-bus.ts'
import { openTakeover, takeoverJobs, takeoverView } from './takeover-row.ts'
import { watchSoon } from './watch-soon.ts'

/** The run is no longer this writer's: it was cancelled or deleted, or another worker has claimed it. */
export class RunLostError extends Error {}

interface OpenApproval {
  approvalId: string
  expiresAt?: string
}

export const runJob = ({ id, projectId }: Omit<RunKey, 'conversationId'>): NewJob<'runs'> => ({
  data: { runId: id },
  projectId,
})

const concernsApprovals = ({ type }: NewEvent) => type === 'run.waiting' || type.startsWith('approval.')

/** Every change to a stored run's log, with the rows and the jobs that follow from it. */
export class RunWriter {
  constructor(
    private readonly jobs: Jobs,
    private readonly bus: RunBus,
  ) {}

  /** Stores a worker's step. That is one statement, unless it concerns approvals or asks for a person. */
  async appendStep(run: RunKey, batch: Batch): Promise<void> {
    const last = batch.events.at(-1)
    if (last?.type === 'run.completed' && last.takeover && last.escalation) {
      return this.escalate(run, batch, last.escalation)
    }
    if (!batch.events.some(concernsApprovals)) return this.append(this.jobs.database, run, batch)
    await this.withLock(run, async (tx) => {
      const [decided] = await tx.query(sql`
        SELECT FROM "Approval" WHERE id = ANY(${last?.type === 'run.waiting' ? last.approvalIds : []}::text[]) AND NOT pending`)
      if (!decided) return this.append(tx, run, batch)
      // A decision that the engine has not heard of found the run still at work, and so queued nothing.
      await this.append(tx, run, { ...batch, events: batch.events.slice(0, -1) })
      await this.requeue(tx, run)
    })
  }

  private escalate(run: RunKey, batch: Batch, escalation: Escalation): Promise<void> {
    return this.withLock(run, async (tx) => {
      await this.append(tx, run, batch)
      const takeover = await openTakeover(tx.query, run, escalation)
      if (!takeover) return
      await this.leaveToPerson(tx, run.conversationId)
      await this.jobs.send('takeovers', takeoverJobs(takeover), tx)
      tx.onEnd((isCommitted) => isCommitted && this.bus.announceSession(takeover))
    })
  }

  /**
   * Ends the unfinished runs of a paused conversation, whose row `tx` holds. One that has not begun becomes a message to
   * the person. Any other is stopped, and its agents are told later what it had done.
   */
  async leaveToPerson(tx: Writer, conversationId: string): Promise<void> {
    const runs = await tx.query<RunKey & { isUntouched: boolean; holderNameJson: string | null }>(sql`
      SELECT r.id, r."projectId", "conversationId", status = 'queued' AND "lastSeq" = 1 AS "isUntouched", "holderNameJson"
      FROM "Run" r JOIN "Takeover" USING ("conversationId")
      WHERE "conversationId" = ${conversationId} AND "endedAt" IS NULL ORDER BY position FOR NO KEY UPDATE OF r`)
    for (const run of runs) {
      const takeover = takeoverView(run)
      if (run.isUntouched) await tx.query(sql`UPDATE "Run" SET kind = 'person' WHERE id = ${run.id}`)
      const ending = run.isUntouched
        ? newEvent('run.completed', null, { output: '', takeover })
        : newEvent('run.cancelled', null, { takeover })
      await this.append(tx, run, { events: [ending] })
    }
    // For what follows the end of any run.
    await this.jobs.send('runs', runs.map(runJob), tx)
  }

  /** Whether the run's latest write is this one. It waits for a write that is under way. */
  async hasStored({ id }: RunKey, batch: string): Promise<boolean> {
    const [row] = await this.jobs.database.query<{ lastBatch: string }>(
      sql`SELECT "lastBatch" FROM "Run" WHERE id = ${id} FOR SHARE`,
    )
    return row?.lastBatch === batch
  }

  /** Ends the run in its log, unless it has ended. Its worker hears of that, and aborts the calls under way. */
  async cancel(run: RunKey): Promise<void> {
    await this.withLock(run, async (tx, isUnfinished) => {
      if (!isUnfinished) return
      await this.append(tx, run, { events: [newEvent('run.cancelled', null, {})] })
      // For what follows the end of any run.
      await this.jobs.send('runs', [runJob(run)], tx)
    })
  }

  /** Holds the run, and before it its conversation, for a transaction. */
  withLock(run: RunKey, work: (tx: Writer, isUnfinished: boolean) => Promise<void>): Promise<void> {
    return this.jobs.database.transaction(async (tx) => {
      await tx.query(sql`SELECT FROM "Conversation" WHERE id = ${run.conversationId} FOR NO KEY UPDATE`)
      const rows = await tx.query(sql`SELECT FROM "Run" WHERE id = ${run.id} AND "endedAt" IS NULL FOR NO KEY UPDATE`)
      await work(tx, rows.length > 0)
    })
  }

  /** Throws RunLostError if the run has ended, or has another epoch than the batch's. */
  async append(tx: Writer, run: RunKey, batch: Batch): Promise<void> {
    const stored = await appendToLog(tx.query, run, batch)
    if (!stored) throw new RunLostError()
    const { events } = batch
    const numbered = events.map((event, index) => ({ seq: stored.lastSeq - events.length + index + 1, ...event }))
    tx.onEnd((isCommitted) => isCommitted && this.bus.announce(run.id, numbered))

    const opened = events.filter((event) => event.type === 'approval.requested')
    await this.openApprovals(tx, run, opened, { pending: !stored.hasEnded, announces: stored.approvers !== TEST })
    // A chat's caller is none of the approvers that a tool names, so from here on the run asks the inbox.
    if (stored.approvers === 'caller' && opened.some(({ approvers }) => approvers)) {
      await tx.query(sql`UPDATE "Run" SET approvers = 'inbox' WHERE id = ${run.id}`)
    }
    const closed = events.flatMap((event) =>
      event.type === 'approval.decided' || event.type === 'approval.withdrawn' ? event.approvalId : [],
    )
    if (closed.length > 0) {
      await tx.query(
        sql`UPDATE "Approval" SET pending = false WHERE "runId" = ${run.id} AND id = ANY(${closed}::text[])`,
      )
    }
    const endsEarly = events.some(({ type }) => type === 'run.failed' || type === 'run.cancelled')
    if (stored.isLive && (endsEarly || closed.length > 0)) {
      tx.onEnd((isCommitted) => isCommitted && watchSoon(this.jobs, run.projectId, { gathers: endsEarly }))
    }
  }

  async openApprovals(
    tx: Writer,
    run: RunKey,
    opened: OpenApproval[],
    { pending = true, announces = true } = {},
  ): Promise<void> {
    if (opened.length === 0) return
    const rows = opened.map(({ approvalId: id, expiresAt }) => ({ id, pending, expiresAt, unannounced: announces }))
    await tx.query(sql`
      INSERT INTO "Approval" ("runId", id, pending, "expiresAt", unannounced)
      SELECT ${run.id}, * FROM json_to_recordset(${writeJson(rows)}::text::json)
        AS approval(id text, pending boolean, "expiresAt" timestamptz, unannounced boolean)`)
    await this.queueApprovals(
      tx,
      rows.map((row) => ({ ...row, projectId: run.projectId })),
    )
  }

  async queueApprovals(
    tx: Writer,
    approvals: {
      id: string
      projectId: string
      pending: boolean
      expiresAt?: Date | string | null
      unannounced: boolean
    }[],
  ): Promise<void> {
    const jobOf = ({ id, projectId }: (typeof approvals)[number]) => ({ id, projectId, data: { approvalId: id } })
    const expiring = approvals.flatMap((row) =>
      row.pending && row.expiresAt ? { ...jobOf(row), startAfter: row.expiresAt } : [],
    )
    await this.jobs.send('announcements', approvals.filter(({ unannounced }) => unannounced).map(jobOf), tx)
    await this.jobs.send('expiries', expiring, tx)
  }

  /** Lets a worker take a run that has waited, or was about to. */
  async requeue(tx: Writer, run: RunKey): Promise<void> {
    await tx.query(sql`UPDATE "Run" SET status = 'queued', epoch = epoch + 1 WHERE id = ${run.id}`)
    await this.jobs.send('runs', [runJob(run)], tx)
  }
}
