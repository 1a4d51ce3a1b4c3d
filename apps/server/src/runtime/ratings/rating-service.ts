import { maskInput } from '@baton/engine'
import { BatonError, MAX_COMMENT_CHARS, type Project, type Rating, writeJson } from '@baton/spec'
import * as z from 'zod'
import { type Database, sql } from '../../platform/database/database.ts'
import type { RunStore } from '../log/run-store.ts'
import { readRating } from '../log/stored-rating.ts'

const RATINGS = 'Send "up" or "down", or null to take a rating back.'

export const feedbackSchema = z.object({
  rating: z.enum(['up', 'down'], RATINGS).nullable().describe('Null takes a rating back, with its comment'),
  comment: z
    .string()
    .trim()
    .max(MAX_COMMENT_CHARS, `A comment may have ${MAX_COMMENT_CHARS.toLocaleString('en')} characters at most.`)
    .nullish(),
})

export type Feedback = z.infer<typeof feedbackSchema>

/** What people say of answers. An answer has one rating: the latest. */
export class RatingService {
  constructor(
    private readonly database: Database,
    private readonly store: RunStore,
  ) {}

  /** `live` may have a guardrail that the run's own version had not. */
  async rate(runId: string, { rating, comment }: Feedback, live?: Project): Promise<void> {
    const run = await this.store.head(runId)
    if (rating === null) return void (await this.database.query(sql`DELETE FROM "Rating" WHERE "runId" = ${runId}`))
    const commentJson = comment ? writeJson(await maskInput(live ?? (await this.store.document(run)), comment)) : null
    const [rated] = await this.database.query(sql`
      INSERT INTO "Rating" ("runId", "projectId", rating, "commentJson")
      SELECT id, "projectId", ${rating}, ${commentJson}::text FROM "Run"
      WHERE id = ${runId} AND status = 'completed' AND kind IN ('agent', 'operator') FOR KEY SHARE
      ON CONFLICT ("runId") DO UPDATE SET rating = excluded.rating, "commentJson" = excluded."commentJson", "ratedAt" = now()
      RETURNING "runId"`)
    if (!rated) throw new BatonError('no-answer', 'This run has no answer to rate.')
  }

  /** By the run's id. */
  async of(runIds: string[]): Promise<Map<string, Rating | undefined>> {
    const rows = await this.database.db.rating.findMany({ where: { runId: { in: runIds } } })
    return new Map(rows.map((row) => [row.runId, readRating(row)]))
  }
}
