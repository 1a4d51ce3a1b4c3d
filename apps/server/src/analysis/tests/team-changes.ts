import { type Change, diffProjects, type Project } from '@baton/spec'
import type { Runtime } from '../../runtime/create-runtime.ts'

const teamOf = ({ tests: _tests, requirePassingTests: _required, ...team }: Project): Project => ({ ...team, name: '' })

/** What a document has changed, its tests aside, since the project's last suite, or the one before `suiteId`. */
export async function teamChanges(
  { db, snapshots }: Pick<Runtime, 'db' | 'snapshots'>,
  { projectId, hash, document }: { projectId: string; hash: string; document: Project },
  suiteId?: number,
): Promise<Change[] | null> {
  const before = await db.testSuite.findFirst({ where: { projectId, id: { lt: suiteId } }, orderBy: { id: 'desc' } })
  if (!before) return null
  if (before.snapshotHash === hash) return []
  return diffProjects(teamOf((await snapshots.get(projectId, before.snapshotHash)).document), teamOf(document))
}
