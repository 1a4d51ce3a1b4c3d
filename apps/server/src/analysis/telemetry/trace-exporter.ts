import { once } from 'node:events'
import type { PresetName } from '@baton/spec'
import type { Db } from '../../platform/database/database.ts'
import type { RunService } from '../../runtime/runs/run-service.ts'
import type { SnapshotStore } from '../../workspace/projects/snapshot-store.ts'
import type { ProviderService } from '../../workspace/providers/provider-service.ts'
import { paidResponses } from '../insights/paid-responses.ts'
import type { openCollector } from './open-collector.ts'
import type { TelemetrySettings } from './telemetry-settings.ts'

/** They are sent side by side, and the SDK allows 30 requests at once. */
const BATCH_SIZE = 20

/**
 * Sends each tallied run's trace to the collector. What is still to be sent is in the database, so any process that has
 * a collector can do it, and an outage or a restart loses nothing that is less than a day old.
 */
export class TraceExporter {
  private collector: Promise<ReturnType<typeof openCollector>> | undefined

  constructor(
    private readonly parts: { db: Db; runs: RunService; snapshots: SnapshotStore; providers: ProviderService },
    private readonly settings: TelemetrySettings,
  ) {}

  /** On `signal`, it stops waiting for the collector, and leaves what that has not taken for the next process. */
  async exportDue(signal: AbortSignal): Promise<void> {
    const done = new AbortController()
    const abandoned = once(signal, 'abort', { signal: done.signal }).catch(() => {})
    try {
      while (!signal.aborted && (await this.exportBatch(abandoned)) === BATCH_SIZE);
    } finally {
      done.abort()
    }
  }

  private async exportBatch(abandoned: Promise<unknown>): Promise<number> {
    const { db, providers } = this.parts
    // Putting the time off is the lease: should this process die, another takes the traces up after it.
    const claimed = await db.$queryRaw<{ runId: string }[]>`
      UPDATE "RunTally" SET "exportAt" = now() + interval '2 minutes' WHERE "runId" IN (
        SELECT "runId" FROM "RunTally" WHERE "exportAt" BETWEEN now() - interval '1 day' AND now()
        ORDER BY "exportAt" LIMIT ${BATCH_SIZE} FOR NO KEY UPDATE SKIP LOCKED)
      RETURNING "runId"`
    if (claimed.length === 0) return 0
    const ids = claimed.map(({ runId }) => runId)
    const presets = new Map((await providers.list()).map(({ name, preset }) => [name, preset]))
    const sent: string[] = []
    let failure: Error | undefined
    const sending = ids.map((id) =>
      this.send(id, presets).then(
        () => sent.push(id),
        (error) => {
          failure = error
        },
      ),
    )
    await Promise.race([Promise.all(sending), abandoned])
    // The older a run is, the longer it waits for its next try.
    await db.$executeRaw`
      UPDATE "RunTally" t SET "exportAt" = CASE
        WHEN r.id = ANY(${[...sent]}::text[]) OR r."endedAt" < now() - interval '1 day' THEN NULL
        ELSE now() + least(now() - r."endedAt", interval '5 minutes') END
      FROM "Run" r WHERE r.id = t."runId" AND r.id = ANY(${ids}::text[])`
    if (failure) throw new Error(failure.message || (failure as NodeJS.ErrnoException).code, { cause: failure })
    return ids.length
  }

  private async send(runId: string, presets: Map<string, PresetName>): Promise<void> {
    const { runs, snapshots } = this.parts
    this.collector ??= import('./open-collector.ts').then(({ openCollector }) => openCollector(this.settings))
    const sendTrace = await this.collector
    const run = await runs.fold(runId)
    const { document } = await snapshots.get(run.head.projectId, run.head.snapshotHash)
    const content = this.settings.withContent ? await runs.spansOf(run) : undefined
    const responses = paidResponses(await runs.events(runId))
    await sendTrace({ ...run, project: document.name, presets, responses, content })
  }
}
