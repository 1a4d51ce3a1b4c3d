import { LRUCache } from 'lru-cache'
import type { Db } from '../../platform/database/database.ts'
import type { PeerChannel } from '../../platform/database/peer-channel.ts'

export const LIMITED = ['provider', 'server'] as const
export type Limited = (typeof LIMITED)[number]

/** Every model call asks for the limits. This long they are kept, should word of a change be lost. */
const FRESH_MS = 1_000

/** The providers and stdio servers that an admin has limited to some projects. */
export class ProjectLimits {
  private readonly kept = new LRUCache<Limited, Promise<Map<string, string[]>>>({
    max: LIMITED.length,
    ttl: FRESH_MS,
    memoMethod: (kind) => this.read(kind),
  })

  constructor(
    private readonly db: Db,
    private readonly peers: PeerChannel | undefined,
  ) {
    peers?.listen(({ kind }) => {
      if (kind === 'limits') this.kept.clear()
    })
  }

  /** The ids of the projects, by the name of what is limited to them. */
  of(kind: Limited): Promise<Map<string, string[]>> {
    return this.kept.memo(kind)
  }

  /** Null opens it to all projects. */
  async set(kind: Limited, name: string, projectIds: string[] | null): Promise<void> {
    if (projectIds) {
      const create = { kind, name, projectIds }
      await this.db.projectLimit.upsert({ where: { kind_name: { kind, name } }, create, update: { projectIds } })
    } else await this.db.projectLimit.deleteMany({ where: { kind, name } })
    this.kept.clear()
    this.peers?.send({ kind: 'limits' })
  }

  private async read(kind: Limited): Promise<Map<string, string[]>> {
    const rows = await this.db.projectLimit.findMany({ where: { kind } }).catch((error) => {
      this.kept.delete(kind)
      throw error
    })
    return new Map(rows.map(({ name, projectIds }) => [name, projectIds]))
  }
}
