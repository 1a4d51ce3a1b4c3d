import { BatonError, checkProject, isError, ProblemsError } from '@baton/spec'
import type { Db } from '../../db/database.ts'
import type { ProjectHead } from '../projects/project-service.ts'
import type { Snapshot, SnapshotStore } from './snapshot-store.ts'

export type LiveSnapshot = Snapshot & { version: number }

export class VersionService {
  constructor(
    private readonly db: Db,
    private readonly snapshots: SnapshotStore,
  ) {}

  /** Freezes the draft as the next version, makes that live, and returns its number. */
  async publish(project: ProjectHead): Promise<number> {
    const { projectId, hash, document } = await this.snapshots.ofDraft(project)
    const errors = checkProject(document).filter(isError)
    if (errors.length > 0) throw new ProblemsError(errors, `"${project.name}" cannot be published until this is fixed:`)

    return this.db.$transaction(async (tx) => {
      await tx.$queryRaw`SELECT 1 FROM "Project" WHERE id = ${projectId} FOR NO KEY UPDATE`
      const { _max: newest } = await tx.version.aggregate({ where: { projectId }, _max: { number: true } })
      const number = (newest.number ?? 0) + 1
      await tx.version.createMany({ data: { projectId, number, snapshotHash: hash } })
      await tx.project.updateMany({ where: { id: projectId }, data: { liveVersion: number } })
      return number
    })
  }

  async live({ id: projectId, liveVersion: number }: ProjectHead): Promise<LiveSnapshot | undefined> {
    if (number === null) return undefined
    const { snapshotHash } = await this.db.version.findUniqueOrThrow({
      where: { projectId_number: { projectId, number } },
    })
    return { ...(await this.snapshots.get(projectId, snapshotHash)), version: number }
  }

  async requireLive(project: ProjectHead, remedy = 'Publish it first.'): Promise<LiveSnapshot> {
    const live = await this.live(project)
    if (!live) throw new BatonError('not-published', `"${project.name}" has not been published. ${remedy}`)
    return live
  }
}
