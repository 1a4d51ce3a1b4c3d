import { setTimeout as sleep } from 'node:timers/promises'
import type { Logger } from 'pino'
import { repeat } from '../../repeat.ts'
import type { RunBus } from './run-bus.ts'
import { type RunExecutor, SHUTDOWN } from './run-executor.ts'
import { HEARTBEAT_SECONDS, type RunJob, type RunQueue } from './run-queue.ts'
import { RunLostError } from './run-write.ts'

/** A run mostly waits for a model, so one process can hold many. */
const SLOTS = 1_000
/** Small enough that a burst is shared among the workers. */
const FETCH_SIZE = 25
const POLL_MS = 1_000

/** Takes jobs from the queue with one fetch loop, sized to its free slots. */
export class RunWorker {
  private readonly active = new Map<RunJob, { stop: AbortController; done: Promise<void> }>()
  private stopLoops: (() => Promise<void>)[] = []
  private fetching: Promise<void> | undefined
  private mayHaveWork = false
  private isTaking = false

  constructor(private readonly parts: { queue: RunQueue; bus: RunBus; executor: RunExecutor; log: Logger }) {}

  start(): void {
    const { bus, log } = this.parts
    this.isTaking = true
    // A fetch that fails is reported by the next poll.
    bus.onWork(() => this.fill().catch(() => {}))
    this.stopLoops = [
      repeat({ name: 'Fetching runs from the queue', intervalMs: POLL_MS, log }, () => this.fill()),
      repeat({ name: 'A heartbeat', intervalMs: (HEARTBEAT_SECONDS * 1000) / 5, log }, () => this.beat()),
    ]
  }

  /** Takes no more runs, gives those that it has `drainMs` to end or wait, and hands the rest back to the queue. */
  async stop(drainMs: number): Promise<void> {
    this.isTaking = false
    await this.fetching?.catch(() => {})
    const active = [...this.active.values()]
    const drained = Promise.all(active.map(({ done }) => done))
    await Promise.race([drained, sleep(drainMs, undefined, { ref: false })])
    for (const { stop } of active) stop.abort(SHUTDOWN)
    await drained
    await Promise.all(this.stopLoops.map((stopLoop) => stopLoop()))
  }

  private fill(): Promise<void> {
    this.mayHaveWork = true
    this.fetching ??= this.fetchWhileUseful().finally(() => {
      this.fetching = undefined
    })
    return this.fetching
  }

  private async fetchWhileUseful(): Promise<void> {
    while (this.mayHaveWork && this.isTaking && this.active.size < SLOTS) {
      this.mayHaveWork = false
      const size = Math.min(FETCH_SIZE, SLOTS - this.active.size)
      const jobs = await this.parts.queue.take(size)
      for (const job of jobs) this.begin(job)
      this.mayHaveWork ||= jobs.length === size
    }
  }

  private async beat(): Promise<void> {
    if (this.active.size === 0) return
    await this.parts.queue.keepAlive([...this.active.keys()])
    await this.parts.executor.dropLostRuns()
  }

  private begin(job: RunJob): void {
    const stop = new AbortController()
    const done = this.work(job, stop)
      // Without its heartbeat, the job comes back by itself.
      .catch((error) => this.parts.log.warn({ runId: job.data.runId }, `Could not close a job: ${error.message}`))
      .finally(() => this.active.delete(job))
    this.active.set(job, { stop, done })
  }

  private async work(job: RunJob, stop: AbortController): Promise<void> {
    const { queue, bus, executor } = this.parts
    const { runId } = job.data
    const log = this.parts.log.child({ runId })
    try {
      await executor.execute(runId, stop, log)
    } catch (err) {
      if (err instanceof RunLostError) log.info('Run cancelled, or taken by another worker')
      else {
        if (err !== SHUTDOWN) log.error({ err }, 'A run stopped unexpectedly, and goes back to the queue')
        await queue.giveBack(job)
        return err === SHUTDOWN ? bus.announceWork() : undefined
      }
    }
    await queue.finish(job)
  }
}
