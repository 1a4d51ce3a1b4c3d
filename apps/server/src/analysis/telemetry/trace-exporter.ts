import { untilAborted } from '@baton/adapters'
import { foldEvents, type PresetName, paidResponses, type TraceSpan, writeJson } from '@baton/spec'
import { sql, type Writer } from '../../platform/database/database.ts'
import type { Runtime } from '../../runtime/create-runtime.ts'
import { unlessTooLarge } from '../../runtime/log/read-log.ts'
import type { RunService } from '../../runtime/runs/run-service.ts'
import type { openCollector } from './open-collector.ts'
import type { TelemetrySettings } from './telemetry-settings.ts'

/** They are sent side by side, and the SDK allows 30 requests at once. */
const BATCH_SIZE = 20
const OWED_MS = 86_400_000

/** A trace goes in one request, and collectors refuse much larger ones. */
const MAX_CONTENT_BYTES = 16 * 1024 * 1024

async function readContent(runs: RunService, runId: string) {
  const run = await runs.foldWhole(runId, MAX_CONTENT_BYTES).catch(unlessTooLarge)
  if (!run) return undefined
  const content: TraceSpan[] = []
  let bytes = 0
  for await (const span of runs.spansOf(run)) {
    bytes += Buffer.byteLength(writeJson(span))
    if (bytes > MAX_CONTENT_BYTES) return undefined
    content.push(span)
  }
  return { state: run.state, content }
}

/** What is exported of a run. Content that is too large is left out, and so is a run whose very outline is. */
async function readTrace(runs: RunService, runId: string, withContent: boolean) {
  const outline = await runs.events(runId, 'outline').catch(unlessTooLarge)
  if (!outline) return undefined
  const whole = withContent ? await readContent(runs, runId) : undefined
  return {
    head: await runs.head(runId),
    responses: paidResponses(outline),
    ...(whole ?? { state: foldEvents(outline) }),
  }
}

/**
 * Sends each tallied run's trace to the collector. What is still to be sent is in the database, so any process that has
 * a collector can do it, and an outage or a restart loses nothing that is less than a day old.
 */
export class TraceExporter {
  private collector: Promise<ReturnType<typeof openCollector>> | undefined

  constructor(
    private readonly parts: Runtime,
    private readonly settings: TelemetrySettings,
  ) {}

  /** Rejects if a trace is left. On `signal`, it stops waiting for the collector. */
  async exportOwed(signal: AbortSignal): Promise<void> {
    const { db, providers } = this.parts
    const presets = new Map((await providers.list()).map(({ name, preset }) => [name, preset]))
    const failed: string[] = []
    let failure: NodeJS.ErrnoException | undefined
    // Past a trace that cannot be sent, but not past a batch of them: then it is the collector.
    while (failed.length < BATCH_SIZE) {
      const owed = await db.runTally.findMany({
        where: { exportAt: { gt: new Date(Date.now() - OWED_MS) }, runId: { notIn: failed } },
        orderBy: { exportAt: 'desc' },
        select: { runId: true },
        take: BATCH_SIZE,
      })
      if (owed.length === 0) break
      const results = await untilAborted(Promise.allSettled(owed.map(({ runId }) => this.send(runId, presets))), signal)
      const sent = owed.flatMap(({ runId }, index) => {
        const result = results[index]
        if (result?.status !== 'rejected') return runId
        failed.push(runId)
        failure = result.reason
        return []
      })
      await db.runTally.updateMany({ where: { runId: { in: sent } }, data: { exportAt: null } })
    }
    if (failure) throw new Error(failure.message || failure.code, { cause: failure })
  }

  /** A trace that was tallied while the last job was ending could not get one of its own. */
  async queueIfOwed(tx: Writer): Promise<void> {
    const owed = await tx.query(
      sql`SELECT FROM "RunTally" WHERE "exportAt" > ${new Date(Date.now() - OWED_MS)} LIMIT 1`,
    )
    if (owed.length > 0) await this.parts.jobs.send('exports', [{ data: {} }], tx)
  }

  private async send(runId: string, presets: Map<string, PresetName>): Promise<void> {
    const { runs, snapshots } = this.parts
    this.collector ??= import('./open-collector.ts').then(({ openCollector }) => openCollector(this.settings))
    const sendTrace = await this.collector
    const run = await readTrace(runs, runId, this.settings.withContent)
    if (!run) return
    const { document } = await snapshots.get(run.head.projectId, run.head.snapshotHash)
    await sendTrace({ ...run, project: document.name, presets })
  }
}
