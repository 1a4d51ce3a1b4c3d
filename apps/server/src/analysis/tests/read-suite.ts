import type { Runtime } from '../../runtime/create-runtime.ts'
import { teamChanges } from './team-changes.ts'
import type { TestHistory } from './test-history.ts'

/** A suite with each of its tests as it was called then, how that had come out before, and what the team had changed. */
export async function readSuite(
  parts: Pick<Runtime, 'db' | 'snapshots'> & { testHistory: TestHistory },
  projectId: string,
  id: number,
) {
  const { db, snapshots, testHistory } = parts
  const row = await db.testSuite.findFirst({ where: { projectId, id } })
  if (!row) return null
  // Its status is read first, so a suite that is said to have ended has all of its results.
  const head = await testHistory.head(row)
  const snapshot = await snapshots.get(projectId, row.snapshotHash)
  const summaries = await testHistory.summaries({ suiteId: id })
  const before = await testHistory.outcomesBefore(projectId, id)
  const tests = summaries.map((summary) => ({
    ...summary,
    title: snapshot.document.tests?.[summary.test]?.title,
    before: before.get(summary.test),
  }))
  return { ...head, changes: await teamChanges(parts, snapshot, id), tests }
}
