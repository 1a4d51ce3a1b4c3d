import type { Db } from './database.ts'

/** The most that the column holds. */
const MAX_COUNT = 2 ** 31 - 1

/** What is counted under `key` may reach `limit` in a window that begins with the first count, and lasts `seconds`. */
export interface Allowance {
  key: string
  limit: number
  seconds: number
}

/** Counts requests, wrong passwords and tokens. It counts in the database, so a limit holds across processes. */
export class RateLimiter {
  constructor(private readonly db: Db) {}

  /** Counts `amount` and returns 0. If the limit has been reached, it counts nothing and returns the seconds to wait. */
  async take(allowance: Allowance, amount = 1): Promise<number> {
    const { key, limit, seconds } = allowance
    const counted = await this.db.$executeRaw`
      INSERT INTO "RateWindow" AS w (key, count, "endsAt")
      VALUES (${key}, ${amount}::int, now() + ${seconds}::int * interval '1 second')
      ON CONFLICT (key) DO UPDATE SET
        count = least(excluded.count::bigint + CASE WHEN w."endsAt" > now() THEN w.count ELSE 0 END, ${MAX_COUNT}::int),
        "endsAt" = CASE WHEN w."endsAt" > now() THEN w."endsAt" ELSE excluded."endsAt" END
      WHERE w."endsAt" <= now() OR w.count < ${String(limit)}::text::numeric`
    return counted > 0 ? 0 : Math.max(1, await this.secondsToWait(allowance))
  }

  /** Corrects what was taken, up or down, whatever the limit. */
  async adjust({ key }: Allowance, amount: number): Promise<void> {
    await this.db.$executeRaw`
      UPDATE "RateWindow" SET count = greatest(0, least(count::bigint + ${amount}::int, ${MAX_COUNT}::int)) WHERE key = ${key}`
  }

  /** 0 unless the limit has been reached. */
  async secondsToWait({ key, limit }: Allowance): Promise<number> {
    const [row] = await this.db.$queryRaw<{ count: number; seconds: number }[]>`
      SELECT count, ceil(extract(epoch FROM "endsAt" - now()))::int AS seconds FROM "RateWindow" WHERE key = ${key}`
    return row && row.count >= limit ? Math.max(0, row.seconds) : 0
  }

  /** Deletes the windows that have ended. */
  async sweep(): Promise<void> {
    await this.db.$executeRaw`DELETE FROM "RateWindow" WHERE "endsAt" < now()`
  }
}
