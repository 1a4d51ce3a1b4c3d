import { type Trigger, triggerSource } from '@baton/spec'
import type { Db } from '../../platform/database/database.ts'
import type { Snapshot, SnapshotStore } from '../../workspace/projects/snapshot-store.ts'
import type { LiveSnapshot } from '../../workspace/versions/version-service.ts'

export interface LiveTrigger<T extends Trigger = Trigger> {
  live: LiveSnapshot
  /** As it is now, which the live document may not know. */
  projectName: string
  publishedAt: Date
  name: string
  trigger: T
}

/** One trigger's place at its service. */
export interface Source {
  projectId: string
  source: string
}

interface LiveRow extends Pick<LiveTrigger, 'projectName' | 'publishedAt'> {
  projectId: string
  hash: string
  version: number
  mayHaveOne: boolean
}

export const triggerAt = ({ document }: Snapshot, source: string): Trigger | undefined =>
  Object.values(document.triggers ?? {}).find((trigger) => triggerSource(trigger) === source)

/** Finds some kinds of trigger in all live versions. While there is none, that is one query, which searches a version once. */
export class LiveTriggers<T extends Trigger = Trigger> {
  private hashesWithNone: string[] = []

  constructor(
    private readonly db: Db,
    private readonly snapshots: SnapshotStore,
    private readonly kinds: string[],
  ) {}

  async list(): Promise<LiveTrigger<T>[]> {
    const rows = await this.db.$queryRaw<LiveRow[]>`
      SELECT s."projectId", p.name AS "projectName", s.hash, v.number AS version, v."createdAt" AS "publishedAt",
        CASE WHEN s.hash = ANY(${this.hashesWithNone}::text[]) THEN false
          ELSE s."documentJson" ~ ${`"kind":"(${this.kinds.join('|')})"`} END AS "mayHaveOne"
      FROM "Project" p
      JOIN "Version" v ON v."projectId" = p.id AND v.number = p."liveVersion"
      JOIN "Snapshot" s ON s."projectId" = p.id AND s.hash = v."snapshotHash"
      ORDER BY p.id`
    this.hashesWithNone = rows.flatMap(({ hash, mayHaveOne }) => (mayHaveOne ? [] : hash))

    const found: LiveTrigger<T>[] = []
    for (const { projectId, projectName, hash, version, publishedAt } of rows.filter((row) => row.mayHaveOne)) {
      const live = { ...(await this.snapshots.get(projectId, hash)), version }
      for (const [name, trigger] of Object.entries(live.document.triggers ?? {})) {
        if (this.kinds.includes(trigger.kind))
          found.push({ live, projectName, publishedAt, name, trigger: trigger as T })
      }
    }
    return found
  }
}
