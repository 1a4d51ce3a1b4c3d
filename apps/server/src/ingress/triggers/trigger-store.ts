import { randomUUID } from 'node:crypto'
import { readJson, shorten, writeJson } from '@baton/spec'
import type { Db } from '../../platform/database/database.ts'
import { sha256 } from '../../platform/sha256.ts'
import type { Source } from './live-triggers.ts'

const FAULTS_KEPT = 100
const REASON_CHARS = 10_000

export interface Health {
  status: 'starting' | 'listening' | 'slowed' | 'failing'
  detail?: string
}

/** What is stored of each service's trigger: which server listens, where it has got to, and what went wrong. */
export class TriggerStore {
  private readonly holder = randomUUID()

  constructor(private readonly db: Db) {}

  /** Takes or renews those that no other server holds, and gives their indexes. Every server must list them in one order. */
  async lease(sources: Source[]): Promise<Set<number>> {
    const held = await this.db.$queryRaw<Source[]>`
      INSERT INTO "TriggerState" AS s ("projectId", source, holder, "leasedUntil")
      SELECT *, ${this.holder}, now() + interval '10 seconds'
      FROM unnest(${sources.map(({ projectId }) => projectId)}::text[], ${sources.map(({ source }) => source)}::text[])
      ON CONFLICT ("projectId", source) DO UPDATE SET holder = excluded.holder, "leasedUntil" = excluded."leasedUntil"
      WHERE s.holder = excluded.holder OR s."leasedUntil" < now()
      RETURNING "projectId", source`
    const indexOf = (one: Source) => sources.findIndex((s) => s.projectId === one.projectId && s.source === one.source)
    return new Set(held.map(indexOf))
  }

  async release(source: Source): Promise<void> {
    await this.writeHeld(source, { leasedUntil: new Date(0), healthJson: null })
  }

  report(source: Source, health: Health): Promise<void> {
    return this.writeHeld(source, { healthJson: writeJson(health) })
  }

  async cursor(source: Source): Promise<string | undefined> {
    return (await this.db.triggerState.findUnique({ where: { projectId_source: source } }))?.cursor ?? undefined
  }

  saveCursor(source: Source, cursor: string): Promise<void> {
    return this.writeHeld(source, { cursor })
  }

  /** It writes only a change, since anybody can send a request. */
  async noteRefusal({ projectId, source }: Source, reason: string | undefined): Promise<void> {
    const json = reason === undefined ? null : writeJson(reason)
    await this.db.$executeRaw`
      UPDATE "TriggerState" SET "refusalJson" = ${json}
      WHERE "projectId" = ${projectId} AND source = ${source} AND "refusalJson" IS DISTINCT FROM ${json}`
  }

  async addFault(source: Source, key: string, reason: string): Promise<void> {
    const { triggerFault } = this.db
    const data = { ...source, key: sha256(key), reasonJson: writeJson(shorten(reason, REASON_CHARS)) }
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
      where: { ...source, dueAt: { not: null }, errorJson: { not: null } },
    })
    const heard: Health =
      row?.healthJson && row.leasedUntil > new Date() ? readJson(row.healthJson) : { status: 'starting' }
    const unsent =
      stuck?.errorJson && `A reply could not be sent, and will be tried again. ${readJson(stuck.errorJson)}`
    return {
      ...(unsent && heard.status !== 'failing' ? { status: 'failing', detail: unsent } : heard),
      refusal: row?.refusalJson ? readJson(row.refusalJson) : undefined,
      faults: await this.db.triggerFault.count({ where: source }),
    }
  }

  /** A server that has lost its lease changes nothing. */
  private async writeHeld(source: Source, data: { leasedUntil?: Date; healthJson?: string | null; cursor?: string }) {
    await this.db.triggerState.updateMany({ where: { ...source, holder: this.holder }, data })
  }
}
