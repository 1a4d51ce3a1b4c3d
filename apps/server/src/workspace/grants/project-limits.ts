import type { Db } from '../../platform/database/database.ts'
import type { ProjectLimit } from '../../platform/database/generated/client.ts'
import { PeerCache } from '../../platform/database/peer-cache.ts'
import type { PeerChannel } from '../../platform/database/peer-channel.ts'

export const LIMITED = ['provider', 'server'] as const
export type Limited = (typeof LIMITED)[number]

/** The providers and stdio servers that an admin has limited to some projects. */
export class ProjectLimits {
  /** Every model call asks for the limits. */
  private readonly rows: PeerCache<ProjectLimit[]>

  constructor(
    private readonly db: Db,
    peers: PeerChannel | undefined,
  ) {
    this.rows = new PeerCache(peers, 'limits', async () => db.projectLimit.findMany())
  }

  /** The ids of the projects, by the name of what is limited to them. */
  async of(kind: Limited): Promise<Map<string, string[]>> {
    const rows = (await this.rows.get()).filter((row) => row.kind === kind)
    return new Map(rows.map(({ name, projectIds }) => [name, projectIds]))
  }

  /** Null opens it to all projects. */
  async set(kind: Limited, name: string, projectIds: string[] | null): Promise<void> {
    if (projectIds) {
      const create = { kind, name, projectIds }
      await this.db.projectLimit.upsert({ where: { kind_name: { kind, name } }, create, update: { projectIds } })
    } else await this.db.projectLimit.deleteMany({ where: { kind, name } })
    this.rows.changed()
  }
}
