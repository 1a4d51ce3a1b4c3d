import { readJson, writeJson } from '@baton/spec'
import type { Db } from '../platform/database/database.ts'
import { type Actor, describeActor } from './actor.ts'

const PAGE_SIZE = 50

export interface AuditEntry {
  /** A noun and what became of it, such as `version.published`. */
  action: `${string}.${string}`
  projectId?: string
  /** The project's name, if it can no longer be looked up. */
  project?: string
  /** What it was done to, as people would name it: "version 3". Never a secret. */
  subject?: string
  detail?: string
}

type Stored = Pick<AuditEntry, 'project' | 'subject' | 'detail'> & { actor: string; actorId: string }

/** Nothing in Baton changes or deletes a record. */
export class AuditLog {
  constructor(private readonly db: Db) {}

  async record(actor: Actor, { action, projectId, ...entry }: AuditEntry): Promise<void> {
    const row = projectId
      ? await this.db.project.findUnique({ where: { id: projectId }, select: { name: true } })
      : null
    const stored: Stored = { project: row?.name, ...entry, actor: describeActor(actor), actorId: actor.id }
    await this.db.auditRecord.createMany({ data: { action, projectId, entryJson: writeJson(stored) } })
  }

  /** Newest first. `nouns` are the first halves of actions. */
  async list({ projectId, nouns, cursor }: { projectId?: string; nouns?: string[]; cursor?: number | null }) {
    const OR = nouns?.map((noun) => ({ action: { startsWith: `${noun}.` } }))
    const rows = await this.db.auditRecord.findMany({
      where: { projectId, OR, id: { lt: cursor ?? undefined } },
      orderBy: { id: 'desc' },
      take: PAGE_SIZE + 1,
    })
    const items = rows.slice(0, PAGE_SIZE).map(({ id, at, action, entryJson }) => ({
      id,
      at: at.toISOString(),
      action,
      ...(readJson(entryJson) as Stored),
    }))
    return { items, nextCursor: rows.length > PAGE_SIZE ? items.at(-1)?.id : undefined }
  }
}
