import { randomUUID } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Job } from 'pg-boss'
import type { Writer } from '../database/database.ts'
import { repeat } from '../repeat.ts'
import { FairShares } from './fair-shares.ts'
import { type Jobs, type NewJob, POLL_MS, through } from './jobs.ts'
import { HEARTBEAT_SECONDS, type JobData, QUEUES, type QueueName } from './queues.ts'

/** Jobs that end within this time are settled together. */
const SETTLE_MS = 50

/** The reasons of a job's signal. */
export const SHUTDOWN = new Error('The worker is stopping.')
export const JOB_LOST = new Error('The job is no longer wanted, or has gone to another worker.')

export type JobOf<Name extends QueueName> = Job<JobData[Name]>

export interface Work<Name extends QueueName> {
  /** How many jobs this process works on at a time. */
  slots: number
  /** If it rejects, or the process dies, the job is tried again. */
  handle(job: JobOf<Name>, signal: AbortSignal): Promise<unknown>
  /** Asked at each heartbeat: those of the jobs at work that nobody wants any more. They are stopped. */
  unwanted?(jobs: JobOf<Name>[]): Promise<JobOf<Name>[]>
  /** Writes what follows from some finished jobs, in the transaction that deletes them. */
  afterwards?(tx: Writer, finished: JobData[Name][]): Promise<unknown>
}

/** Works off one queue, with one fetch loop for all of its slots. pg-boss's own `work` would poll once for each. */
export class JobWorker<Name extends QueueName> {
  private readonly active = new Map<JobOf<Name>, { stop: AbortController; done: Promise<void> }>()
  /** With whether each has failed. */
  private readonly unsettled = new Map<JobOf<Name>, boolean>()
  private readonly shares: FairShares
  private stopLoops: (() => Promise<void>)[] = []
  private fetching: Promise<void> | undefined
  private settling: Promise<void> | undefined
  private mayHaveWork = true
  /** Whether the last fetch left out a project that is at its limit. */
  private isHoldingBack = false
  private isTaking = false
  private reserved = 0

  constructor(
    private readonly jobs: Jobs,
    private readonly name: Name,
    private readonly work: Work<Name>,
  ) {
    this.shares = new FairShares(work.slots)
  }

  start(): this {
    const { name, jobs } = this
    this.isTaking = true
    jobs.onWake(name, () => this.fillSoon())
    this.stopLoops = [
      repeat({ name: `Fetching ${name}`, intervalMs: POLL_MS, log: jobs.log }, () =>
        Promise.all([this.mayHaveWork && this.fill(), this.settle()]),
      ),
      repeat({ name: `The heartbeat of ${name}`, intervalMs: HEARTBEAT_SECONDS * 200, log: jobs.log }, () =>
        this.beat(),
      ),
    ]
    return this
  }

  /** Takes no more jobs, gives those that it has `drainMs` to end, and hands the rest back. */
  async stop(drainMs = 0): Promise<void> {
    this.isTaking = false
    await this.fetching?.catch(() => {})
    const drained = () => Promise.all([...this.active.values()].map(({ done }) => done))
    await Promise.race([drained(), sleep(drainMs, undefined, { ref: false })])
    for (const { stop } of this.active.values()) stop.abort(SHUTDOWN)
    await drained()
    await Promise.all(this.stopLoops.map((stopLoop) => stopLoop()))
    // What cannot be settled comes back by itself, for want of a heartbeat.
    await this.settle().catch(() => {})
  }

  /** Sends a job and, if it is next and a slot is free, returns it: its work then begins here as `tx` commits. */
  async sendAndTake(tx: Writer, { id = randomUUID(), ...job }: NewJob<Name>): Promise<JobOf<Name> | undefined> {
    if (!(await this.jobs.insert(this.name, [{ id, ...job }], tx))) return undefined
    const ignored = this.shares.atLimit(this.freeSlots)
    const mayTake = this.isTaking && this.freeSlots > 0 && !ignored.includes(job.projectId ?? '')
    const others = this.shares.overShare().filter((projectId) => projectId !== job.projectId)
    const [taken] = mayTake ? await this.take(tx, 1, [...ignored, ...others]) : []
    if (taken?.id === id) return taken
    tx.onEnd((isCommitted) => isCommitted && this.jobs.wake(this.name))
    return undefined
  }

  private get freeSlots(): number {
    return this.work.slots - this.active.size - this.reserved
  }

  private async take(tx: Writer, batchSize: number, ignoreGroups: string[]): Promise<JobOf<Name>[]> {
    let taken: JobOf<Name>[] = []
    this.reserved += batchSize
    try {
      taken = await this.jobs.boss.fetch(this.name, { batchSize, ignoreGroups, ...through(tx.query) })
      return taken
    } finally {
      tx.onEnd((isCommitted) => {
        this.reserved -= batchSize
        if (isCommitted) for (const job of taken) this.begin(job)
      })
    }
  }

  /** A fetch that fails is tried again, and reported, by the worker's loop. */
  private fillSoon(): void {
    this.fill().catch(() => {})
  }

  private fill(): Promise<void> {
    this.mayHaveWork = true
    this.fetching ??= this.fetchWhileUseful()
      .catch((error) => {
        this.mayHaveWork = true
        throw error
      })
      .finally(() => {
        this.fetching = undefined
      })
    return this.fetching
  }

  private async fetchWhileUseful(): Promise<void> {
    const { shares, jobs } = this
    while (this.mayHaveWork && this.isTaking && this.freeSlots > 0) {
      this.mayHaveWork = false
      const size = shares.fetchSize(this.freeSlots)
      const atLimit = shares.atLimit(this.freeSlots)
      const passedOver = [...new Set([...atLimit, ...shares.overShare()])]
      let taken = await this.take(jobs.database, size, passedOver)
      if (taken.length === 0 && passedOver.length > atLimit.length && this.freeSlots > 0) {
        taken = await this.take(jobs.database, Math.min(size, this.freeSlots), atLimit)
      }
      if (taken.length > 0) this.mayHaveWork = true
      this.isHoldingBack = atLimit.length > 0
    }
  }

  private begin(job: JobOf<Name>): void {
    const stop = new AbortController()
    if (!this.isTaking) stop.abort(SHUTDOWN)
    // This process may have lost the job without knowing it yet.
    if (job.retryCount > 0) for (const [held, { stop }] of this.active) if (held.id === job.id) stop.abort(JOB_LOST)
    if (job.groupId) this.shares.count(job.groupId, 1)
    const done = this.work
      .handle(job, stop.signal)
      .then(
        () => false,
        (error) => {
          // Once for a job, since it may fail for a day.
          if (!stop.signal.aborted && error !== JOB_LOST && job.retryCount === 0) {
            this.jobs.log.warn(
              job.data as object,
              `A job of ${this.name} failed, and will be tried again: ${error.message}`,
            )
          }
          return true
        },
      )
      .then((hasFailed) => {
        this.active.delete(job)
        if (job.groupId) this.shares.count(job.groupId, -1)
        this.unsettled.set(job, hasFailed)
        this.settle().catch(() => {})
        if (this.mayHaveWork || this.isHoldingBack) this.fillSoon()
      })
    this.active.set(job, { stop, done })
  }

  private settle(): Promise<void> {
    this.settling ??= this.settleAll().finally(() => {
      this.settling = undefined
    })
    return this.settling
  }

  /** pg-boss ignores a job that has gone to another worker meanwhile. */
  private async settleAll(): Promise<void> {
    const { name, jobs, unsettled } = this
    while (unsettled.size > 0) {
      await sleep(SETTLE_MS)
      const batch = [...unsettled.keys()]
      const [failed, finished] = [batch.filter((job) => unsettled.get(job)), batch.filter((job) => !unsettled.get(job))]
      await jobs.database.transaction(async (tx) => {
        if (failed.length > 0) await jobs.boss.fail(name, failed, undefined, through(tx.query))
        if (finished.length === 0) return
        await jobs.boss.deleteJob(name, finished, through(tx.query))
        await this.work.afterwards?.(
          tx,
          finished.map(({ data }) => data),
        )
      })
      for (const job of batch) unsettled.delete(job)
      // The next job with the same key may go now, and what a stopping worker gives back.
      if (!this.isTaking || QUEUES[name].policy) jobs.wake(name)
    }
  }

  private async beat(): Promise<void> {
    const held = [...this.active.keys()]
    if (held.length === 0) return
    const { settled } = await this.jobs.boss.touch(this.name, held, through(this.jobs.database.urgentQuery))
    const kept = new Set(settled)
    const lost = [...held.filter(({ id }) => !kept.has(id)), ...((await this.work.unwanted?.(held)) ?? [])]
    for (const job of lost) this.active.get(job)?.stop.abort(JOB_LOST)
  }
}
