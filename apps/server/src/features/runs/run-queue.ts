import { EventEmitter } from 'node:events'
import { fromPrisma, type Job, PgBoss } from 'pg-boss'
import type { Logger } from 'pino'
import type { Database, Tx } from '../../db/database.ts'

const QUEUE = 'runs'
const TWO_WEEKS_SECONDS = 14 * 24 * 3600

export const HEARTBEAT_SECONDS = 10

export type RunJob = Job<{ runId: string }>

/** A job only says "look at this run": the log says what there is to do, so a repeated job does no harm. */
export class RunQueue extends EventEmitter<{ filled: [] }> {
  private constructor(private readonly boss: PgBoss) {
    super()
  }

  static async open({ queueConnection, exclusive }: Database, log: Logger): Promise<RunQueue> {
    const boss = new PgBoss({
      ...queueConnection,
      schedule: false,
      registerInstance: false,
      // Only where there are other workers can one be found dead.
      ...(exclusive ? {} : { superviseIntervalSeconds: 2, monitorIntervalSeconds: 2 }),
    })
    boss.on('error', (error) => log.warn(`The queue failed: ${error.message}`))
    await boss.start()
    await boss.createQueue(QUEUE, {
      // The worker gives up on a run long before this, and says why in its log.
      retryLimit: 1_000,
      retryDelay: 0,
      expireInSeconds: TWO_WEEKS_SECONDS,
      retentionSeconds: 100 * TWO_WEEKS_SECONDS,
      ...(exclusive ? {} : { heartbeatSeconds: HEARTBEAT_SECONDS }),
    })
    if (exclusive) {
      // Whoever held these jobs was the previous process.
      const orphans = (await boss.findJobs(QUEUE)).filter((job) => job.state === 'active')
      if (orphans.length > 0) await boss.fail(QUEUE, orphans)
    }
    return new RunQueue(boss)
  }

  /** The job commits or rolls back with `tx`. Emit `filled` after the commit, so that no worker waits for its next poll. */
  async enqueue(tx: Tx, runId: string): Promise<void> {
    await this.boss.send(QUEUE, { runId }, { db: fromPrisma(tx) })
  }

  take(count: number): Promise<RunJob[]> {
    return this.boss.fetch(QUEUE, { batchSize: count })
  }

  async keepAlive(jobs: RunJob[]): Promise<void> {
    await this.boss.touch(QUEUE, jobs)
  }

  async finish(job: RunJob): Promise<void> {
    await this.boss.deleteJob(QUEUE, job)
  }

  /** Offers the job again, and counts the attempt as failed. */
  async retry(job: RunJob): Promise<void> {
    await this.boss.fail(QUEUE, job)
  }

  /** Offers the run again as a new job, so that an orderly stop does not count against it. */
  async handBack(job: RunJob): Promise<void> {
    await this.boss.send(QUEUE, job.data)
    await this.finish(job)
  }

  close(): Promise<void> {
    return this.boss.stop({ graceful: false })
  }
}
