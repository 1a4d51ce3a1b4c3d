import { BatonError } from '@baton/spec'
import { LRUCache } from 'lru-cache'

/** Counts failed attempts by key, in this process. Those under way count too, so that a burst gains nothing. */
export class AttemptLimit {
  private readonly counts: LRUCache<string, { attempts: number }>

  constructor(
    private readonly max: number,
    minutes: number,
  ) {
    this.counts = new LRUCache({ max: 100_000, ttl: minutes * 60_000 })
  }

  async attempt<T>(key: string, work: () => Promise<T>): Promise<T> {
    const count = this.counts.get(key) ?? { attempts: 0 }
    if (!this.counts.has(key)) this.counts.set(key, count)
    if (count.attempts >= this.max) {
      const minutes = Math.ceil(this.counts.getRemainingTTL(key) / 60_000)
      throw new BatonError('too-many-attempts', `Too many attempts have failed. Try again in ${minutes} min.`)
    }
    count.attempts++
    const result = await work()
    count.attempts--
    return result
  }

  forget(key: string): void {
    this.counts.delete(key)
  }
}
