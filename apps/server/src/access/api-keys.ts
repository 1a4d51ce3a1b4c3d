import { randomBytes, randomUUID } from 'node:crypto'
import type { Db } from '../platform/database/database.ts'
import { sha256 } from '../platform/sha256.ts'
import { type Actor, describeActor, type Purpose } from './actor.ts'
import type { AuditLog } from './audit-log.ts'

export const KEY_PREFIX = 'baton_'

/** A busy key must not write on every request. */
const LAST_USE_MS = 60_000

/** A key is 192 random bits, so a plain hash of it cannot be guessed back. */
export class ApiKeys {
  constructor(
    private readonly db: Db,
    private readonly audit: AuditLog,
  ) {}

  async list(projectId: string) {
    const rows = await this.db.apiKey.findMany({ where: { projectId }, orderBy: { createdAt: 'asc' } })
    return rows.map(({ id, name, purpose, ending, createdBy, createdAt, lastUsedAt }) => ({
      id,
      name,
      purpose: purpose as Purpose,
      ending,
      createdBy,
      createdAt: createdAt.toISOString(),
      lastUsedAt: lastUsedAt?.toISOString(),
    }))
  }

  /** Returns the key, which cannot be read again. */
  async create(actor: Actor, { projectId, name, purpose }: { projectId: string; name: string; purpose: Purpose }) {
    const id = randomUUID()
    const key = KEY_PREFIX + randomBytes(24).toString('hex')
    const data = {
      id,
      projectId,
      name,
      purpose,
      hash: sha256(key),
      ending: key.slice(-4),
      createdBy: describeActor(actor),
    }
    await this.db.apiKey.createMany({ data })
    await this.audit.record(actor, { action: 'key.created', projectId, subject: name, detail: `To ${purpose}` })
    return { id, key }
  }

  async revoke(actor: Actor, where: { projectId: string; id: string }): Promise<void> {
    const key = await this.db.apiKey.findFirst({ where })
    if (!key) return
    await this.db.apiKey.deleteMany({ where })
    await this.audit.record(actor, { action: 'key.revoked', projectId: key.projectId, subject: key.name })
  }

  async actorOf(key: string): Promise<Actor | undefined> {
    const row = await this.db.apiKey.findUnique({ where: { hash: sha256(key) } })
    if (!row) return undefined
    const { id, name, projectId, purpose, lastUsedAt } = row
    if (Date.now() - (lastUsedAt?.getTime() ?? 0) > LAST_USE_MS) {
      await this.db.apiKey.updateMany({ where: { id }, data: { lastUsedAt: new Date() } })
    }
    return { kind: 'key', id, name, projectId, purpose: purpose as Purpose }
  }
}
