import { once } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import { JobWorker } from './job-worker.ts'
import type { Jobs } from './jobs.ts'

const RETRY_MS = 100

export interface Lock {
  id: string
  /** Aborts once it has been released or lost. */
  signal: AbortSignal
  release(): void
}

/**
 * Lets one process at a time do something. A lock is a job that its sender works on, so it lapses as a job does.
 * The sender's fetch finds its own job, since no lock is ever committed without having been taken.
 */
export class Locks {
  private readonly held = new Map<string, AbortController>()
  readonly worker: JobWorker<'locks'>

  constructor(private readonly jobs: Jobs) {
    this.worker = new JobWorker(jobs, 'locks', { slots: 100_000, handle: ({ id }, signal) => this.hold(id, signal) })
  }

  /** Undefined if somebody has it. */
  async tryLock(key: string): Promise<Lock | undefined> {
    const end = new AbortController()
    const job = await this.jobs.database.transaction(async (tx) => {
      const taken = await this.worker.sendAndTake(tx, { data: {}, singletonKey: key })
      if (taken) this.held.set(taken.id, end)
      return taken
    })
    return job && { id: job.id, signal: end.signal, release: () => end.abort() }
  }

  async withLock<T>(key: string, work: () => Promise<T>): Promise<T> {
    for (;;) {
      const lock = await this.tryLock(key)
      if (lock) return work().finally(lock.release)
      await sleep(RETRY_MS)
    }
  }

  async isHeld(id: string): Promise<boolean> {
    return (await this.jobs.boss.findJobs('locks', { id }))[0]?.state === 'active'
  }

  private async hold(id: string, lost: AbortSignal): Promise<void> {
    const end = this.held.get(id)
    this.held.delete(id)
    if (!end) return
    if (!lost.aborted) await Promise.race([once(end.signal, 'abort'), once(lost, 'abort')])
    end.abort()
  }
}
