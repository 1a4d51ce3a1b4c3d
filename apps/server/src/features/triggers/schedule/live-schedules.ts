import type { ScheduleTrigger } from '@baton/spec'
import type { Db } from '../../../db/database.ts'
import type { SnapshotStore } from '../../versions/snapshot-store.ts'
import type { LiveSnapshot } from '../../versions/version-service.ts'

export interface LiveSchedule {
  live: LiveSnapshot
  publishedAt: Date
  name: string
  trigger: ScheduleTrigger
}

interface LiveRow {
  projectId: string
  hash: string
  version: number
  publishedAt: Date
  mayHaveOne: boolean
}

/** Finds the schedules of all live versions. While there is none, that is one query, which searches a version once. */
export class LiveSchedules {
  private hashesWithNone: string[] = []

  constructor(
    private readonly db: Db,
    private readonly snapshots: SnapshotStore,
  ) {}

  async list(): Promise<LiveSchedule[]> {
    const rows = await this.db.$queryRaw<LiveRow[]>`
      SELECT s."projectId", s.hash, v.number AS version, v."createdAt" AS "publishedAt",
        CASE WHEN s.hash = ANY(${this.hashesWithNone}::text[]) THEN false
          ELSE strpos(s."documentJson", '"kind":"schedule"') > 0 END AS "mayHaveOne"
      FROM "Project" p
      JOIN "Version" v ON v."projectId" = p.id AND v.number = p."liveVersion"
      JOIN "Snapshot" s ON s."projectId" = p.id AND s.hash = v."snapshotHash"`
    this.hashesWithNone = rows.flatMap(({ hash, mayHaveOne }) => (mayHaveOne ? [] : hash))

    const schedules: LiveSchedule[] = []
    for (const { projectId, hash, version, publishedAt } of rows.filter((row) => row.mayHaveOne)) {
      const live = { ...(await this.snapshots.get(projectId, hash)), version }
      for (const [name, trigger] of Object.entries(live.document.triggers ?? {})) {
        if (trigger.kind === 'schedule') schedules.push({ live, publishedAt, name, trigger })
      }
    }
    return schedules
  }
}
