import type { Logger } from 'pino'
import type { RunExecutor } from './run-executor.ts'
import { HEARTBEAT_SECONDS, type RunJob, type RunQueue } from './run-queue.ts'
import { RunLostError } from './run-write.ts'

/** A run mostly waits for a model, so one process can hold many. */
const SLOTS = 512
const POLL_MS = 1_000
const MAX_ATTEMPTS = 5

const SHUTDOWN = new Error('The worker is stopping.')

/** Takes jobs from the queue with one fetch loop, sized to its free slots. */
export class RunWorker {
  private readonly active = new Map<RunJob, { stop: AbortController; done: Promise<void> }>()
  private readonly timers: NodeJS.Timeout[] = []
  private fetching: Promise<void> | undefined
  private fetchAgain = false
  private stopped = false

  constructor(
    private readonly queue: RunQueue,
    private readonly executor: RunExecutor,
    private readonly log: Logger,
  ) {}

  start(): void {
    this.queue.on('filled', () => this.fill())
    this.timers.push(
      setInterval(() => this.fill(), POLL_MS),
      setInterval(() => this.keepAlive(), (HEARTBEAT_SECONDS * 1000) / 4),
    )
    this.fill()
  }

  /** Stops every run where it is, and hands it back to the queue for the next worker. */
  async stop(): Promise<void> {
    this.stopped = true
    for (const timer of this.timers) clearInterval(timer)
    await this.fetching
    for (const { stop } of this.active.values()) stop.abort(SHUTDOWN)
    await Promise.all([...this.active.values()].map(({ done }) => done))
  }

  private fill(): void {
    this.fetchAgain = this.fetching !== undefined
    if (this.fetching || this.stopped || this.active.size >= SLOTS) return
    this.fetching = this.queue
      .take(SLOTS - this.active.size)
      .then((jobs) => {
        for (const job of jobs) this.begin(job)
      })
      .catch((error) => this.log.warn(`Could not fetch runs from the queue: ${error.message}`))
      .finally(() => {
        this.fetching = undefined
        if (this.fetchAgain) this.fill()
      })
  }

  private keepAlive(): void {
    if (this.active.size === 0) return
    this.queue
      .keepAlive([...this.active.keys()])
      .catch((error) => this.log.warn(`A heartbeat failed: ${error.message}`))
  }

  private begin(job: RunJob): void {
    const stop = new AbortController()
    const done = this.work(job, stop)
      .catch((err) => this.log.error({ err, runId: job.data.runId }, 'Could not return a job to the queue'))
      .finally(() => {
        const wasFull = this.active.size >= SLOTS
        this.active.delete(job)
        if (wasFull) this.fill()
      })
    this.active.set(job, { stop, done })
  }

  private async work(job: RunJob, stop: AbortController): Promise<void> {
    const { runId } = job.data
    try {
      if (job.retryCount < MAX_ATTEMPTS) {
        await this.executor.execute(runId, stop)
      } else {
        const message = `The run was started ${MAX_ATTEMPTS} times, and each time its worker crashed or failed. The server's log has the details.`
        await this.executor.abandon(runId, { code: 'worker-failed', message })
      }
    } catch (err) {
      if (err === SHUTDOWN) return this.queue.handBack(job)
      if (!(err instanceof RunLostError)) {
        this.log.error({ err, runId }, 'A run failed unexpectedly, and will be resumed')
        return this.queue.retry(job)
      }
    }
    await this.queue.finish(job)
  }
}
