import {
  type Attempt,
  outcomeOfTally,
  type Project,
  readJson,
  type Tally,
  tallyOf,
  withoutDefaults,
  withoutLooks,
  writeJson,
} from '@baton/spec'
import type { Db } from '../../platform/database/database.ts'
import type { Prisma, TestSuite } from '../../platform/database/generated/client.ts'
import { sha256 } from '../../platform/sha256.ts'
import type { Snapshot } from '../../workspace/projects/snapshot-store.ts'

const PAGE_SIZE = 20

export type SuiteStatus = 'running' | 'completed' | 'stopped' | 'interrupted'

/** All attempts of one test in one suite. */
interface TestSummary {
  suiteId: number
  test: string
  tally: Tally
  simulated: boolean
}

/**
 * For each test, a hash of all in the document that can change its outcome. Moving a card, renaming the project or
 * editing another test leaves it as it is.
 */
export function fingerprintsOf(project: Project): Map<string, string> {
  const {
    tests = {},
    requirePassingTests: _required,
    name: _name,
    dismissed: _dismissed,
    ...behaviour
  } = withoutLooks(withoutDefaults(project))
  const shared = sha256(writeJson(behaviour))
  return new Map(Object.entries(tests).map(([name, test]) => [name, sha256(writeJson([shared, name, test]))]))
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
    const suites = await this.describe(projectId, rows.slice(0, PAGE_SIZE))
    return { suites, nextCursor: rows.length > PAGE_SIZE ? (suites.at(-1)?.id ?? null) : null }
  }

  async suite(projectId: string, id: number) {
    const [suite] = await this.describe(projectId, await this.db.testSuite.findMany({ where: { projectId, id } }))
    return suite ?? null
  }

  /** Those of one test that have ended. */
  async attempts(projectId: string, suiteId: number, test: string) {
    const rows = await this.db.testAttempt.findMany({
      where: { suiteId, test, suite: { projectId } },
      orderBy: { number: 'asc' },
    })
    return rows.flatMap(({ number, resultJson }) =>
      resultJson ? { number, ...(readJson(resultJson) as Attempt) } : [],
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

  private async describe(projectId: string, rows: TestSuite[]) {
    const summaries = await this.summaries({ suiteId: { in: rows.map(({ id }) => id) } })
    const versions = await this.db.version.findMany({
      where: { projectId, snapshotHash: { in: rows.map(({ snapshotHash }) => snapshotHash) } },
      orderBy: { number: 'desc' },
    })
    return rows.map(({ id, snapshotHash, revision, repeat, status, createdAt }) => ({
      id,
      status: status as SuiteStatus,
      /** The number under which that very draft was published, before or since. */
      version: versions.find((version) => version.snapshotHash === snapshotHash)?.number ?? null,
      revision,
      repeat,
      createdAt: createdAt.toISOString(),
      tests: summaries.filter(({ suiteId }) => suiteId === id),
    }))
  }

  private async summaries(where: Prisma.TestAttemptWhereInput): Promise<TestSummary[]> {
    const groups = await this.db.testAttempt.groupBy({
      by: ['suiteId', 'test', 'outcome', 'simulated'],
      where,
      _count: true,
      orderBy: { test: 'asc' },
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
