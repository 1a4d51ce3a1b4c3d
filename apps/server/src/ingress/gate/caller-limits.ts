import type { Db } from '../../platform/database/database.ts'
import { RetryLaterError } from '../../platform/http/retry-later-error.ts'
import type { Caller } from './entrance.ts'

const REQUESTS_PER_MESSAGE = 15

type Counted = Pick<Caller, 'live' | 'countedAs' | 'trusted'>

/** Rate limits. They are counted in the database, so they hold across servers. */
export class CallerLimits {
  constructor(
    private readonly db: Db,
    private readonly messagesPerMinute: number,
  ) {}

  countRequest(caller: Caller): Promise<void> {
    return this.count(caller, 'requests', this.messagesPerMinute * REQUESTS_PER_MESSAGE)
  }

  countMessage(caller: Counted): Promise<void> {
    return this.count(caller, 'messages', this.messagesPerMinute)
  }

  async sweep(): Promise<void> {
    await this.db.$executeRaw`DELETE FROM "RateWindow" WHERE "endsAt" < now()`
  }

  private async count({ live, countedAs, trusted }: Counted, noun: string, limit: number): Promise<void> {
    if (trusted || limit === 0) return
    const key = `${live.projectId} ${noun} ${countedAs}`
    const [{ count, seconds }] = await this.db.$queryRaw<[{ count: number; seconds: number }]>`
      INSERT INTO "RateWindow" AS w (key, count, "endsAt") VALUES (${key}, 1, now() + interval '1 minute')
      ON CONFLICT (key) DO UPDATE SET
        count = CASE WHEN w."endsAt" > now() THEN w.count + 1 ELSE 1 END,
        "endsAt" = CASE WHEN w."endsAt" > now() THEN w."endsAt" ELSE excluded."endsAt" END
      RETURNING count, ceil(extract(epoch FROM "endsAt" - now()))::int AS seconds`
    if (count <= limit) return
    const message = `That is more than ${limit} ${noun} in a minute. Try again in ${seconds} s.`
    throw new RetryLaterError('rate-limited', message, seconds)
  }
}
