import type { RateLimiter } from '../../platform/database/rate-limiter.ts'
import { RetryLaterError } from '../../platform/http/http-errors.ts'
import type { Caller } from './entrance.ts'

const REQUESTS_PER_MESSAGE = 15

type Counted = Pick<Caller, 'live' | 'countedAs' | 'trusted'>

/** How much a caller from outside may send in a minute. */
export class CallerLimits {
  constructor(
    private readonly limiter: RateLimiter,
    private readonly messagesPerMinute: number,
  ) {}

  countRequest(caller: Caller): Promise<void> {
    return this.count(caller, 'requests', this.messagesPerMinute * REQUESTS_PER_MESSAGE)
  }

  countMessage(caller: Counted): Promise<void> {
    return this.count(caller, 'messages', this.messagesPerMinute)
  }

  private async count({ live, countedAs, trusted }: Counted, noun: string, limit: number): Promise<void> {
    if (trusted || limit === 0) return
    const key = `${live.projectId} ${noun} ${countedAs}`
    const seconds = await this.limiter.take({ key, limit, seconds: 60 })
    if (seconds === 0) return
    const message = `That is more than ${limit} ${noun} in a minute. Try again in ${seconds} s.`
    throw new RetryLaterError('rate-limited', message, seconds)
  }
}
