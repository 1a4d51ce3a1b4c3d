import { setTimeout as sleep } from 'node:timers/promises'
import { MAX_RETRY_AFTER_MS, ModelError, QUEUED, RATE_LIMIT } from '@baton/engine'
import PQueue from 'p-queue'

const GROWTH_INTERVAL_MS = 2_000
const GROWTH = 1.25
const STALLED_INTERVALS = 5
/** After this many intervals without a 429, the limit is forgotten. */
const QUIET_INTERVALS = 30
/** A longer pause is left to the engine, which shows it in the trace, or turns to a fallback. */
const MAX_PAUSE_MS = 5_000

const asQueued = ({ message }: ModelError, retryAfterMs: number | undefined) =>
  new ModelError(QUEUED, message, { retryable: true, retryAfterMs })

/**
 * Lets as many calls to one model be under way as its provider takes. That is any number until the first 429, which lowers
 * the limit to the calls that were not refused. While no more come, the limit grows again.
 */
export class CallQueue {
  private readonly queue = new PQueue()
  private successes = 0
  /** When each call under way was sent, the oldest first. */
  private readonly underWay = new Set<{ sentAt: number }>()
  private growth: NodeJS.Timeout | undefined
  /** The latest 429 to a call that had the provider to itself. It holds for the others too. */
  private refusal: { error: ModelError; until: number; successes: number } | undefined

  run<T>(call: () => Promise<T>, signal: AbortSignal): Promise<T> {
    const { successes, refusal } = this
    return this.queue.add(
      async () => {
        // The provider has served nobody since this call came, and has refused one that was ahead of it.
        if (this.refusal !== refusal && this.refusal?.successes === successes && this.successes === successes)
          throw this.refusal.error
        await this.pause(signal)
        const sent = { sentAt: performance.now() }
        this.underWay.add(sent)
        try {
          const result = await call()
          this.successes++
          return result
        } catch (error) {
          if (!(error instanceof ModelError) || error.code !== RATE_LIMIT) throw error
          this.slowDown(error)
          const [oldest = sent] = this.underWay
          const isServing = this.successes > successes || sent.sentAt - oldest.sentAt > GROWTH_INTERVAL_MS
          throw isServing ? asQueued(error, error.retryAfterMs) : error
        } finally {
          this.underWay.delete(sent)
        }
      },
      { signal },
    )
  }

  private async pause(signal: AbortSignal): Promise<void> {
    const ms = Math.ceil((this.refusal?.until ?? 0) - performance.now())
    if (!this.refusal || ms <= 0) return
    if (ms > MAX_PAUSE_MS) throw asQueued(this.refusal.error, ms)
    await sleep(ms, undefined, { signal })
  }

  private slowDown(error: ModelError): void {
    const { queue, successes } = this
    const others = queue.pending - 1
    queue.concurrency = Math.max(1, Math.min(queue.concurrency, others))
    if (others === 0) {
      const { retryAfterMs = 0 } = error
      this.refusal = {
        error,
        successes,
        until: performance.now() + (retryAfterMs > MAX_RETRY_AFTER_MS ? 0 : retryAfterMs),
      }
    }
    let quiet = 0
    clearInterval(this.growth)
    this.growth = setInterval(() => {
      // While no call ends, a higher limit would most likely only be refused again.
      if (++quiet % STALLED_INTERVALS !== 0 && this.successes === successes) return
      queue.concurrency = quiet < QUIET_INTERVALS ? Math.ceil(queue.concurrency * GROWTH) : Infinity
      if (quiet >= QUIET_INTERVALS) clearInterval(this.growth)
    }, GROWTH_INTERVAL_MS).unref()
  }
}
