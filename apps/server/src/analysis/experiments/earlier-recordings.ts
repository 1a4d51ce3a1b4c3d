import type { Recording } from '@baton/engine'
import { readJson } from '@baton/spec'
import type { Db } from '../../platform/database/database.ts'
import type { Prisma } from '../../platform/database/generated/client.ts'
import type { TryResult } from './comparison-records.ts'

/** A prompt holds the date, so no older model call could be taken. */
const MAX_AGE_MS = 24 * 3600 * 1000
/** Enough for a run of the tests before an edit, and one after it. */
const SUITES = 2

interface Wanted {
  projectId: string
  name: string
  number: number
  /** Of the test on the first side. */
  fingerprint: string
}

/**
 * What the project's latest comparison and latest runs of the tests have left of one try at one test. The first side's
 * own run comes first: another's would word a task differently, and no later step would fit then.
 */
export async function earlierRecordings(
  db: Db,
  { projectId, name, number, fingerprint }: Wanted,
): Promise<Recording[]> {
  const recent = { projectId, createdAt: { gt: new Date(Date.now() - MAX_AGE_MS) } }
  async function tested(where: Prisma.TestAttemptWhereInput, take: number): Promise<Recording[]> {
    const rows = await db.testAttempt.findMany({
      where: { ...where, test: name, number, recordingJson: { not: null }, suite: recent },
      orderBy: { suiteId: 'desc' },
      select: { recordingJson: true },
      take,
    })
    return rows.flatMap(({ recordingJson }) => (recordingJson ? readJson<Recording>(recordingJson) : []))
  }
  const compared = await db.comparisonCase.findFirst({
    where: { name, number, resultJson: { not: null }, comparison: recent },
    orderBy: { comparisonId: 'desc' },
    select: { resultJson: true },
  })
  return [
    ...(await tested({ fingerprint }, 1)),
    ...(readJson<Partial<TryResult>>(compared?.resultJson ?? '{}').recordings ?? []),
    ...(await tested({ fingerprint: { not: fingerprint } }, SUITES)),
  ]
}
