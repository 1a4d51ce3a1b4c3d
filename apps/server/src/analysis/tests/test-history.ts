import { type Attempt, outcomeOfTally, readJson, type Tally, tallyOf } from '@baton/spec'
import type { Db } from '../../platform/database/database.ts'
import type { Prisma, TestSuite } from '../../platform/database/generated/client.ts'
import type { Snapshot } from '../../workspace/projects/snapshot-store.ts'
import { fingerprintsOf } from './fingerprints.ts'

const PAGE_SIZE = 20

export type SuiteStatus = 'running' | 'completed' | 'stopped' | 'interrupted'

/** A model that has answered. One that `isAside` was the judge or a simulated customer. */
export interface SuiteModel {
  name: string
  isAside?: true
}

interface OutcomeCount {
  suiteId: number
  outcome: keyof Tally
  tests: number
  ended: number
  simulated: boolean
}

function figuresOf(counts: OutcomeCount[]) {
  const tally = tallyOf([])
  for (const { outcome, tests } of counts) tally[outcome] = tests
  return {
    /** Of its tests. */
    tally,
    endedAttempts: counts.reduce((sum, { ended }) => sum + ended, 0),
    simulated: counts.some(({ simulated }) => simulated),
  }
}

/** All attempts of one test in one suite. */
interface TestSummary {
  suiteId: number
  test: string
  tally: Tally
  simulated: boolean
}

/** Reads what suites have found. */
export class TestHistory {
  constructor(private readonly db: Db) {}

  /** A page of a project's suites, newest first. */
  async list(projectId: string, cursor: number | undefined) {
    const rows = await this.db.testSuite.findMany({
      where: { projectId, id: { lt: cursor } },
      orderBy: { id: 'desc' },
      take: PAGE_SIZE + 1,
    })
    const suites = await this.heads(projectId, rows.slice(0, PAGE_SIZE))
    return { suites, nextCursor: rows.length > PAGE_SIZE ? (suites.at(-1)?.id ?? null) : null }
  }

  async head(row: TestSuite) {
    const [head] = await this.heads(row.projectId, [row])
    return head as NonNullable<typeof head>
  }

  /**
   * The newest suite, and the results that are new to a caller who got the cursor `after`. Tests run in order, so those
   * are the ones from the first that was still pending then.
   */
  async progress(projectId: string, after?: { suiteId: number; position: number }) {
    const row = await this.db.testSuite.findFirst({ where: { projectId }, orderBy: { id: 'desc' } })
    if (!row) return null
    const suiteId = row.id
    const positionsOf = (outcome: Prisma.StringFilter) =>
      this.db.testAttempt.aggregate({ where: { suiteId, outcome }, _min: { position: true }, _max: { position: true } })
    const firstPending = (await positionsOf({ equals: 'pending' }))._min.position
    const lastEnded = (await positionsOf({ not: 'pending' }))._max.position ?? -1
    const position = { gte: after?.suiteId === suiteId ? after.position : 0, lte: lastEnded }
    return {
      suite: await this.head(row),
      tests: await this.summaries({ suiteId, position }),
      cursor: { suiteId, position: row.status === 'running' ? (firstPending ?? lastEnded + 1) : lastEnded + 1 },
    }
  }

  /** How each test came out the last time that it had a verdict, before a suite. */
  async outcomesBefore(projectId: string, suiteId: number): Promise<Map<string, 'passed' | 'failed'>> {
    const rows = await this.db.$queryRaw<{ test: string; outcome: 'passed' | 'failed' }[]>`
      SELECT DISTINCT ON (a.test) a.test, a.outcome
      FROM "TestAttempt" a JOIN "TestSuite" s ON s.id = a."suiteId"
      WHERE s."projectId" = ${projectId} AND s.id < ${suiteId} AND a.outcome IN ('passed', 'failed')
      ORDER BY a.test, a."suiteId" DESC, a.outcome = 'passed'`
    return new Map(rows.map(({ test, outcome }) => [test, outcome]))
  }

  /** Those that have ended, of one test or of all. */
  async attempts(projectId: string, suiteId: number, test?: string) {
    const rows = await this.db.testAttempt.findMany({
      where: { suiteId, test, suite: { projectId } },
      orderBy: { number: 'asc' },
    })
    return rows.flatMap(({ test, number, resultJson }) =>
      resultJson ? { test, number, ...(readJson(resultJson) as Attempt) } : [],
    )
  }

  /**
   * Whether every test of a snapshot passed the last time that it ran on it, which holds where there are none.
   * `latest` has that result for each test, or else its latest on another snapshot, which is not `isCurrent`.
   */
  async standing({ projectId, document }: Snapshot) {
    const fingerprints = fingerprintsOf(document)
    const ended = await this.db.testAttempt.groupBy({
      by: ['test', 'fingerprint'],
      where: { suite: { projectId }, outcome: { not: 'pending' } },
      _max: { suiteId: true },
    })
    const chosen = new Map<string, { suiteId: number; isCurrent: boolean }>()
    for (const { test, fingerprint, _max } of ended.toSorted(
      (a, b) => Number(a._max.suiteId) - Number(b._max.suiteId),
    )) {
      if (!fingerprints.has(test) || chosen.get(test)?.isCurrent) continue
      chosen.set(test, { suiteId: Number(_max.suiteId), isCurrent: fingerprints.get(test) === fingerprint })
    }
    const summaries = await this.summaries({
      suiteId: { in: [...new Set([...chosen.values()].map(({ suiteId }) => suiteId))] },
    })
    const latest = summaries.flatMap((summary) => {
      const choice = chosen.get(summary.test)
      return choice?.suiteId === summary.suiteId ? { ...summary, ...choice } : []
    })
    const passing = latest.filter(({ isCurrent, tally }) => isCurrent && outcomeOfTally(tally) === 'passed')
    return { passed: passing.length === fingerprints.size, latest }
  }

  /** Suites with their figures, and none of their tests. */
  private async heads(projectId: string, rows: TestSuite[]) {
    // A test's outcome is the worst of its attempts', as in `outcomeOfTally`.
    const counts = await this.db.$queryRaw<OutcomeCount[]>`
      SELECT "suiteId", outcome, count(*)::int AS tests, sum(ended)::int AS ended, bool_or(simulated) AS simulated
      FROM (
        SELECT "suiteId", bool_or(simulated) AS simulated, count(*) FILTER (WHERE outcome <> 'pending') AS ended,
          CASE WHEN bool_or(outcome = 'failed') THEN 'failed' WHEN bool_or(outcome = 'pending') THEN 'pending'
            WHEN bool_or(outcome = 'not-judged') THEN 'not-judged' ELSE 'passed' END AS outcome
        FROM "TestAttempt" WHERE "suiteId" = ANY(${rows.map(({ id }) => id)}::int[]) GROUP BY "suiteId", test
      ) AS tests GROUP BY "suiteId", outcome`
    const versions = await this.db.version.findMany({
      where: { projectId, snapshotHash: { in: rows.map(({ snapshotHash }) => snapshotHash) } },
      orderBy: { number: 'desc' },
    })
    return rows.map(({ id, snapshotHash, revision, repeat, status, createdAt, modelsJson, changedJson }) => ({
      id,
      status: status as SuiteStatus,
      /** The number under which that very draft was published, before or since. */
      version: versions.find((version) => version.snapshotHash === snapshotHash)?.number ?? null,
      revision,
      repeat,
      createdAt: createdAt.toISOString(),
      models: readJson(modelsJson) as SuiteModel[],
      changed: readJson(changedJson) as string[],
      ...figuresOf(counts.filter(({ suiteId }) => suiteId === id)),
    }))
  }

  async summaries(where: Prisma.TestAttemptWhereInput): Promise<TestSummary[]> {
    const groups = await this.db.testAttempt.groupBy({
      by: ['suiteId', 'position', 'test', 'outcome', 'simulated'],
      where,
      _count: true,
      orderBy: [{ position: 'asc' }, { test: 'asc' }],
    })
    const summaries = new Map<string, TestSummary>()
    for (const { suiteId, test, outcome, simulated, _count } of groups) {
      const key = `${suiteId}/${test}`
      const summary = summaries.get(key) ?? { suiteId, test, tally: tallyOf([]), simulated }
      summary.tally[outcome as keyof Tally] += _count
      summary.simulated ||= simulated
      summaries.set(key, summary)
    }
    return [...summaries.values()]
  }
}
