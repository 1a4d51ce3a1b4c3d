import { type Project, readJson } from '@baton/spec'
import { breathe, type Db } from '../../platform/database/database.ts'

/** Every document of a project that may still be run: drafts, versions and unended runs'. One at a time. */
export async function* documentsOfProjects(db: Db): AsyncGenerator<{ projectId: string; document: Project }> {
  for (const { id } of await db.project.findMany({ select: { id: true } })) {
    const row = await db.project.findUnique({ where: { id }, select: { draftJson: true } })
    if (row) yield { projectId: id, document: readJson(row.draftJson) }
    await breathe()
  }
  const snapshots = await db.$queryRaw<{ projectId: string; hash: string }[]>`
    SELECT "projectId", "snapshotHash" AS hash FROM "Version"
    UNION SELECT "projectId", "snapshotHash" FROM "Run" WHERE "endedAt" IS NULL`
  for (const where of snapshots) {
    const row = await db.snapshot.findFirst({ where })
    if (row) yield { projectId: where.projectId, document: readJson(row.documentJson) }
    await breathe()
  }
}

/** A project's draft and, if it has one, its live version. */
export async function currentDocumentsOf(db: Db, projectId: string): Promise<Project[]> {
  const rows = await db.$queryRaw<{ json: string }[]>`
    SELECT "draftJson" AS json FROM "Project" WHERE id = ${projectId}
    UNION ALL SELECT "documentJson" FROM "Project" p
      JOIN "Version" v ON v."projectId" = p.id AND v.number = p."liveVersion"
      JOIN "Snapshot" s ON s."projectId" = p.id AND s.hash = v."snapshotHash"
    WHERE p.id = ${projectId}`
  return rows.map(({ json }) => readJson(json))
}
