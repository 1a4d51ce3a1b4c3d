import type { Recording } from '@baton/engine'
import { readJson } from '@baton/spec'
import type { Db } from '../../platform/database/database.ts'
import type { TryResult } from './comparison-records.ts'

/** A prompt holds the date, so no older model call could be taken. */
const MAX_AGE_MS = 24 * 3600 * 1000
/** Enough for a run of the tests before an edit, and one after it. */
const SUITES = 2

/** What the project's latest comparison and latest runs of the tests have left of one try at one test. */
export async function earlierRecordings(db: Db, projectId: string, name: string, number: number): Promise<Recording[]> {
  const recent = { projectId, createdAt: { gt: new Date(Date.now() - MAX_AGE_MS) } }
  const compared = await db.comparisonCase.findFirst({
    where: { name, number, resultJson: { not: null }, comparison: recent },
    orderBy: { comparisonId: 'desc' },
    select: { resultJson: true },
  })
  const tested = await db.testAttempt.findMany({
    where: { test: name, number, recordingJson: { not: null }, suite: recent },
    orderBy: { suiteId: 'desc' },
    select: { recordingJson: true },
    take: SUITES,
  })
  return [
    ...(readJson<Partial<TryResult>>(compared?.resultJson ?? '{}').recordings ?? []),
    ...tested.flatMap(({ recordingJson }) => (recordingJson ? readJson<Recording>(recordingJson) : [])),
  ]
}
