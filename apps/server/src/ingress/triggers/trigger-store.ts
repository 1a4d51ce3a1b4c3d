import { readJson, shorten, writeJson } from '@baton/spec'
import type { Db } from '../../platform/database/database.ts'
import type { Lock, Locks } from '../../platform/jobs/locks.ts'
import { sha256 } from '../../platform/sha256.ts'
import type { Source } from './live-triggers.ts'

const FAULTS_KEPT = 100
const REASON_CHARS = 10_000

/** A trigger, with the id of the lock under which this process listens to it. */
export type Held = Source & { holder: string }

export interface Health {
  status: 'starting' | 'listening' | 'slowed' | 'failing'
  detail?: string
}

/** What is stored of each service's trigger: which server listens, where it has got to, and what went wrong. */
export class TriggerStore {
  constructor(
    private readonly db: Db,
    private readonly locks: Locks,
  ) {}

  /** Makes this process the one that listens, unless another is. */
  async tryHold(source: Source): Promise<Lock | undefined> {
    const lock = await this.locks.tryLock(sha256(`trigger ${source.projectId} ${source.source}`))
    if (!lock) return undefined
    const update = { holder: lock.id, healthJson: null }
    await this.db.triggerState
      .upsert({ where: { projectId_source: source }, create: { ...source, ...update }, update })
      .catch((error) => {
        lock.release()
        throw error
      })
    return lock
  }

  report(source: Held, health: Health): Promise<void> {
    return this.writeHeld(source, { healthJson: writeJson(health) })
  }

  async cursor(source: Held): Promise<string | undefined> {
    return (await this.db.triggerState.findFirst({ where: source }))?.cursor ?? undefined
  }

  saveCursor(source: Held, cursor: string): Promise<void> {
    return this.writeHeld(source, { cursor })
  }

  /** It writes only a change, since anybody can send a request. */
  async noteRefusal({ projectId, source }: Source, reason: string | undefined): Promise<void> {
    const json = reason === undefined ? null : writeJson(reason)
    // A signed webhook has no listener, which would have made its row.
    if (json) await this.db.triggerState.createMany({ data: { projectId, source, holder: '' }, skipDuplicates: true })
    await this.db.$executeRaw`
      UPDATE "TriggerState" SET "refusalJson" = ${json}
      WHERE "projectId" = ${projectId} AND source = ${source} AND "refusalJson" IS DISTINCT FROM ${json}`
  }

  async addFault(source: Source, key: string, reason: string, senderId?: string): Promise<void> {
    const { triggerFault } = this.db
    const data = {
      ...source,
      key: sha256(key),
      sender: senderId && sha256(senderId),
      reasonJson: writeJson(shorten(reason, REASON_CHARS)),
    }
    await triggerFault.createMany({ data, skipDuplicates: true })
    const surplus = await triggerFault.findFirst({ where: source, orderBy: { id: 'desc' }, skip: FAULTS_KEPT })
    if (surplus) await triggerFault.deleteMany({ where: { ...source, id: { lte: surplus.id } } })
  }

  /** Newest first. */
  async faults(source: Source) {
    const rows = await this.db.triggerFault.findMany({ where: source, orderBy: { id: 'desc' } })
    return rows.map(({ reasonJson, createdAt }) => ({
      reason: readJson(reasonJson) as string,
      at: createdAt.toISOString(),
    }))
  }

  async state(source: Source): Promise<Health & { refusal?: string; faults: number }> {
    const row = await this.db.triggerState.findUnique({ where: { projectId_source: source } })
    const stuck = await this.db.reply.findFirst({
      where: { ...source, owed: true, errorJson: { not: null } },
    })
    const heard: Health =
      row?.healthJson && (await this.locks.isHeld(row.holder)) ? readJson(row.healthJson) : { status: 'starting' }
    const unsent =
      stuck?.errorJson && `A reply could not be sent, and will be tried again. ${readJson(stuck.errorJson)}`
    return {
      ...(unsent && heard.status !== 'failing' ? { status: 'failing', detail: unsent } : heard),
      refusal: row?.refusalJson ? readJson(row.refusalJson) : undefined,
      faults: await this.db.triggerFault.count({ where: source }),
    }
  }

  /** A server that has lost its lock changes nothing. */
  private async writeHeld(where: Held, data: { healthJson?: string; cursor?: string }) {
    await this.db.triggerState.updateMany({ where, data })
  }
}
