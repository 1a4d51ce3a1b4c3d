import { setTimeout as sleep } from 'node:timers/promises'
import { hasEnded } from '@baton/spec'
import type { Logger } from 'pino'
import { repeat } from '../../platform/repeat.ts'
import type { RunBus } from '../log/run-bus.ts'
import { type Claim, LEASE_SECONDS, type RunQueue } from '../log/run-queue.ts'
import { RunLostError } from '../log/run-write.ts'
import { type RunExecutor, SHUTDOWN } from './run-executor.ts'

/** A run mostly waits for a model, so one process can hold many. */
const SLOTS = 1_000
/** Small enough that a burst is shared among the workers. */
const FETCH_SIZE = 25
const POLL_MS = 1_000

/** Takes runs from the queue with one fetch loop, sized to its free slots, and keeps their leases. */
export class RunWorker {
  private readonly active = new Map<Claim, { stop: AbortController; done: Promise<void> }>()
  private stopLoops: (() => Promise<void>)[] = []
  private fetching: Promise<void> | undefined
  private mayHaveWork = false
  private isTaking = false
  private reserved = 0

  constructor(private readonly parts: { queue: RunQueue; bus: RunBus; executor: RunExecutor; log: Logger }) {}

  /**
   * Lets `store` claim a new run for this process, if a slot is free and no queued run would be overtaken. Then works on
   * the claim that it returns.
   */
  async offerSlot(store: (isFree: boolean) => Promise<Claim | undefined>): Promise<void> {
    if (!this.isTaking || this.mayHaveWork || this.freeSlots <= 0) return void (await store(false))
    this.reserved++
    const claim = await store(true).finally(() => this.reserved--)
    if (claim) this.begin(claim)
  }

  start(): void {
    const { bus, log } = this.parts
    this.isTaking = true
    bus.onWork(() => this.fillSoon())
    this.stopLoops = [
      repeat({ name: 'Fetching runs from the queue', intervalMs: POLL_MS, log }, () => this.fill()),
      repeat({ name: 'Renewing leases', intervalMs: (LEASE_SECONDS * 1000) / 5, log }, () => this.renew()),
    ]
  }

  /** Takes no more runs, gives those that it has `drainMs` to end or wait, and hands the rest back to the queue. */
  async stop(drainMs: number): Promise<void> {
    this.isTaking = false
    await this.fetching?.catch(() => {})
    const drained = () => Promise.all([...this.active.values()].map(({ done }) => done))
    await Promise.race([drained(), sleep(drainMs, undefined, { ref: false })])
    for (const { stop } of this.active.values()) stop.abort(SHUTDOWN)
    await drained()
    await Promise.all(this.stopLoops.map((stopLoop) => stopLoop()))
  }

  private get freeSlots(): number {
    return SLOTS - this.active.size - this.reserved
  }

  private begin(claim: Claim): void {
    const stop = new AbortController()
    if (!this.isTaking) stop.abort(SHUTDOWN)
    const done = this.work(claim, stop).then((mayBeDue) => {
      this.active.delete(claim)
      if (mayBeDue || this.mayHaveWork) this.fillSoon()
    })
    this.active.set(claim, { stop, done })
  }

  /** A fetch that fails is reported by the next poll. */
  private fillSoon(): void {
    this.fill().catch(() => {})
  }

  private fill(): Promise<void> {
    this.mayHaveWork = true
    this.fetching ??= this.fetchWhileUseful().finally(() => {
      this.fetching = undefined
    })
    return this.fetching
  }

  private async fetchWhileUseful(): Promise<void> {
    while (this.mayHaveWork && this.isTaking && this.freeSlots > 0) {
      this.mayHaveWork = false
      const size = Math.min(FETCH_SIZE, this.freeSlots)
      const claims = await this.parts.queue.take(size, [...this.active.keys()])
      for (const claim of claims) this.begin(claim)
      this.mayHaveWork ||= claims.length === size
    }
  }

  /** Also stops the runs that were lost without word of it reaching this process. */
  private async renew(): Promise<void> {
    if (this.active.size === 0) return
    const lost = await this.parts.queue.renew([...this.active.keys()])
    for (const claim of lost) this.active.get(claim)?.stop.abort(new RunLostError())
  }

  /** Returns whether the run may be due already: a fetch passes over it for as long as it is held here. */
  private async work(claim: Claim, stop: AbortController): Promise<boolean> {
    const { queue, bus, executor } = this.parts
    const log = this.parts.log.child({ runId: claim.id })
    try {
      return !hasEnded(await executor.execute(claim, stop, log))
    } catch (err) {
      if (err instanceof RunLostError) {
        log.info('Run cancelled, or taken by another worker')
        return true
      }
      const isOrderly = err === SHUTDOWN
      if (!isOrderly) log.error({ err }, 'A run stopped unexpectedly, and goes back to the queue')
      // Without its lease renewed, the run comes back by itself.
      await queue
        .giveBack(claim, { isOrderly })
        .catch((error) => log.warn(`Could not give a run back: ${error.message}`))
      if (isOrderly) bus.announceWork()
      return false
    }
  }
}
