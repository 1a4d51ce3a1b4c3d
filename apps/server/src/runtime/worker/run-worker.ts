import { randomUUID } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import type { RunLog } from '@baton/engine'
import { BatonError, type Failure, type NewEvent, newEvent } from '@baton/spec'
import PQueue from 'p-queue'
import { sql, type Writer } from '../../platform/database/database.ts'
import { JOB_LOST, type JobOf, JobWorker, SHUTDOWN } from '../../platform/jobs/job-worker.ts'
import type { Jobs } from '../../platform/jobs/jobs.ts'
import { isProgress, type RunKey } from '../log/append-to-log.ts'
import { RunLostError, type RunWriter, runJob } from '../log/run-writer.ts'
import { addAttempts, type Claim, claimRun, HAS_TURN, SUSPECT_FROM } from './claim-run.ts'
import type { RunExecutor } from './run-executor.ts'

/** How often a run may be tried without finishing a step. */
const MAX_ATTEMPTS = 5
/** How long a finished step is held on to while the database is away, before the run is given back without it. */
const PATIENCE_MS = 60_000
const RETRY_MS = 500

interface Parts {
  jobs: Jobs
  writer: RunWriter
  executor: RunExecutor
  slots: number
  /** Queues what follows when these runs have ended or wait. It may also be given others. */
  afterRuns(tx: Writer, runIds: string[]): Promise<unknown>
}

/** Works off the queue of runs. A job means only "look at this run". */
export class RunWorker {
  readonly jobWorker: JobWorker<'runs'>
  private readonly claimedEarly = new WeakMap<JobOf<'runs'>, Claim>()
  /** A crash takes every run in the process with it. To find the cause, suspects are tried a few at a time, then one. */
  private readonly trials = { few: new PQueue({ concurrency: 8 }), alone: new PQueue({ concurrency: 1 }) }

  constructor(private readonly parts: Parts) {
    this.jobWorker = new JobWorker(parts.jobs, 'runs', {
      slots: parts.slots,
      handle: (job, signal) => this.handle(job, signal),
      unwanted: (jobs) => this.ofEndedRuns(jobs),
      afterwards: (tx, finished) =>
        this.passTurns(
          tx,
          finished.map(({ runId }) => runId),
        ),
    })
  }

  /** Queues the run that `tx` stores. With a slot free, this process begins it as `tx` commits. */
  async queue(tx: Writer, run: RunKey, events: NewEvent[]): Promise<void> {
    const job = await this.jobWorker.sendAndTake(tx, { id: run.id, ...runJob(run) })
    const claim = job && (await claimRun(tx.query, run.id, job.id))
    if (claim)
      this.claimedEarly.set(job, { ...claim, events: events.map((event, index) => ({ seq: index + 1, ...event })) })
  }

  /** Gives each unfinished run its job, if it has none. A run that is at work goes on only under the id that it names. */
  async queueUnfinished(): Promise<void> {
    const { jobs } = this.parts
    const runs = await jobs.database.query<RunKey & { jobId: string }>(sql`
      SELECT id, "projectId", CASE WHEN status = 'running' THEN "jobId" ELSE id END AS "jobId" FROM "Run" r
      WHERE status IN ('queued', 'running') AND ${HAS_TURN} ORDER BY position`)
    await jobs.send(
      'runs',
      runs.map((run) => ({ id: run.jobId, ...runJob(run) })),
    )
  }

  private async handle(job: JobOf<'runs'>, signal: AbortSignal): Promise<void> {
    const { jobs, executor } = this.parts
    const { query } = jobs.database
    const claim = this.claimedEarly.get(job) ?? (await claimRun(query, job.data.runId, job.id))
    if (!claim) return
    if (claim.attempts > MAX_ATTEMPTS) return this.giveUp(claim, 'its worker crashed or was killed')

    let clear = () => {}
    try {
      if (claim.attempts >= SUSPECT_FROM) {
        const cleared = new Promise<void>((resolve) => {
          clear = resolve
        })
        await this.awaitTrial(claim, cleared, signal)
      }
      await executor.execute(
        claim,
        this.logOf(claim, signal, () => clear()),
        signal,
      )
    } catch (err) {
      // Its job comes back all the same, and finds out what has become of the run.
      if (err instanceof RunLostError || err === JOB_LOST) throw JOB_LOST
      // No other try would make its log smaller.
      if (err instanceof BatonError && err.code === 'log-too-large') return await this.fail(claim, err)
      if (err === SHUTDOWN) await addAttempts(query, claim, -1)
      else jobs.log.error({ err, runId: claim.id }, 'A run stopped unexpectedly')
      if (err === SHUTDOWN || claim.attempts < MAX_ATTEMPTS) throw err
      await this.giveUp(claim, `it failed inside Baton (${(err as Error).message})`)
    } finally {
      clear()
    }
  }

  /** A run that was deleted with its project, or cancelled while no notice came through. */
  private async ofEndedRuns(jobs: JobOf<'runs'>[]): Promise<JobOf<'runs'>[]> {
    const rows = await this.parts.jobs.database.urgentQuery<{ id: string }>(sql`
      SELECT id FROM "Run" WHERE id = ANY(${jobs.map(({ data }) => data.runId)}::text[]) AND "endedAt" IS NULL`)
    const unfinished = new Set(rows.map(({ id }) => id))
    return jobs.filter(({ data }) => !unfinished.has(data.runId))
  }

  /** Resolves when it is the suspect's turn, which lasts until it is `cleared`. Only then does the attempt count. */
  private async awaitTrial(claim: Claim, cleared: Promise<void>, signal: AbortSignal): Promise<void> {
    await new Promise<void>((begin, reject) => {
      const trial = () => {
        begin()
        return cleared
      }
      this.trials[claim.attempts === SUSPECT_FROM ? 'few' : 'alone'].add(trial, { signal }).catch(reject)
    })
    await addAttempts(this.parts.jobs.database.query, claim, 1)
  }

  /** A step's write outlasts a restart of the database. */
  private logOf(claim: Claim, signal?: AbortSignal, onProgress?: () => void): RunLog {
    const { writer } = this.parts
    return {
      async append(step) {
        const by = { epoch: claim.epoch, batch: randomUUID() }
        const giveUpAt = Date.now() + PATIENCE_MS
        for (let isRetry = false; ; isRetry = true) {
          try {
            // A commit can take effect though its answer is lost.
            if (!(isRetry && (await writer.hasStored(claim, by.batch)))) await writer.appendStep(claim, { ...step, by })
            if (step.events.some(isProgress)) onProgress?.()
            return
          } catch (error) {
            if (error instanceof RunLostError || signal?.aborted || Date.now() > giveUpAt) throw error
            await sleep(RETRY_MS)
          }
        }
      },
    }
  }

  private giveUp(claim: Claim, cause: string): Promise<void> {
    const message = `The run was taken up ${MAX_ATTEMPTS} times in a row, and each time ${cause} before a step had finished. The worker's log may say more.`
    return this.fail(claim, { code: 'worker-crashed', message })
  }

  private fail(claim: Claim, { code, message }: Failure): Promise<void> {
    return this.logOf(claim).append({ events: [newEvent('run.failed', null, { error: { code, message } })], turns: [] })
  }

  /**
   * Queues the run that is next in each conversation whose run has ended. One that this does not see yet is stored after
   * that end, so its own first job finds that it has its turn.
   */
  private async passTurns(tx: Writer, runIds: string[]): Promise<void> {
    const next = await tx.query<RunKey>(sql`
      SELECT DISTINCT next.id, next."projectId" FROM "Run" ended, LATERAL (
        SELECT * FROM "Run" WHERE "conversationId" = ended."conversationId" AND "endedAt" IS NULL ORDER BY position LIMIT 1
      ) next WHERE ended.id = ANY(${runIds}::text[]) AND ended."endedAt" IS NOT NULL AND next.status = 'queued'`)
    await this.parts.jobs.send('runs', next.map(runJob), tx)
    await this.parts.afterRuns(tx, runIds)
  }
}
