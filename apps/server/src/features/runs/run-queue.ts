import { fromPrisma, type Job, PgBoss } from 'pg-boss'
import type { Logger } from 'pino'
import type { Database, Db, Tx } from '../../db/database.ts'

const QUEUE = 'runs'
const TWO_WEEKS_SECONDS = 14 * 24 * 3600

export const HEARTBEAT_SECONDS = 10

export type RunJob = Job<{ runId: string }>

/** A job only says "look at this run": the log says what there is to do, so a repeated job does no harm. */
export class RunQueue {
  private constructor(private readonly boss: PgBoss) {}

  static async open({ db, queueConnection, peers }: Database, log: Logger): Promise<RunQueue> {
    const exclusive = !peers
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
    const queue = new RunQueue(boss)
    await queue.recover(db, exclusive)
    return queue
  }

  /** Makes sure that every run which should be at work has a job that a worker can take. */
  private async recover(db: Db, exclusive: boolean): Promise<void> {
    const due = await db.$queryRaw<{ id: string }[]>`
      SELECT r.id FROM "Run" r JOIN "Conversation" c ON c.id = r."conversationId" AND c."activeRunId" = r.id
      WHERE r.status IN ('queued', 'running') ORDER BY r.position`
    // With the embedded database, whoever held a job was the previous process.
    if (exclusive) await this.boss.deleteAllJobs(QUEUE)
    // Jobs are not part of a backup, so restored runs have none.
    const jobs = await this.boss.findJobs<RunJob['data']>(QUEUE)
    const covered = new Set(jobs.flatMap(({ state, data }) => (state === 'failed' ? [] : data.runId)))
    const missing = due.flatMap(({ id }) => (covered.has(id) ? [] : { data: { runId: id } }))
    if (missing.length > 0) await this.boss.insert(QUEUE, missing)
  }

  /** The job commits or rolls back with `tx`. */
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

  async giveBack(job: RunJob): Promise<void> {
    await this.boss.fail(QUEUE, job)
  }

  close(): Promise<void> {
    return this.boss.stop({ graceful: false })
  }
}
