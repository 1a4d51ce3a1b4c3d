import type { Toolbox } from '@baton/adapters'
import { type Execution, executeRun, type ResolveModel } from '@baton/engine'
import { newEvent, type RunState } from '@baton/spec'
import type { Logger } from 'pino'
import type { Db } from '../../db/database.ts'
import { storedMemory } from '../conversations/stored-memory.ts'
import type { SnapshotStore } from '../versions/snapshot-store.ts'
import { type ClaimedRun, claimedLog } from './claimed-log.ts'
import type { BusNews, RunBus } from './run-bus.ts'
import type { RunStore } from './run-store.ts'
import { RunLostError } from './run-write.ts'

/** How often a run may be taken up without finishing a step. */
const MAX_ATTEMPTS = 5

/** The reason for stopping a run that is to go on elsewhere. */
export const SHUTDOWN = new Error('The worker is stopping.')

type Claim = NonNullable<Awaited<ReturnType<RunStore['claim']>>>

/** Connects the engine to the database, for each stored run that this process works on. */
export class RunExecutor {
  private readonly held = new Map<ClaimedRun, AbortController>()

  constructor(
    private readonly parts: {
      db: Db
      store: RunStore
      bus: RunBus
      snapshots: SnapshotStore
      resolveModel: ResolveModel
      toolbox: Toolbox
    },
  ) {}

  /** Claims the run and takes it on until it ends or waits. Rejects with RunLostError if it is cancelled or taken. */
  async execute(runId: string, stop: AbortController, log: Logger): Promise<void> {
    const run = await this.parts.store.claim(runId)
    if (!run) return
    const { projectId, version, attempts } = run
    log.info({ projectId, version, attempts }, 'Run taken up')
    if (attempts > MAX_ATTEMPTS) return this.giveUp(run, 'its worker crashed or was killed')

    this.held.set(run, stop)
    try {
      const { status, error, usage, workMs } = await this.drive(run, stop)
      // Only the error's code: its message may quote what a user wrote.
      log.info({ projectId, status, error: error?.code, ...usage, workMs }, `Run ${status}`)
    } catch (error) {
      if (error === SHUTDOWN) await this.parts.store.release(run)
      else if (run.attempts === MAX_ATTEMPTS && !(error instanceof RunLostError)) {
        await this.giveUp(run, `it failed inside Baton (${(error as Error).message})`)
      }
      throw error
    } finally {
      this.held.delete(run)
      this.parts.bus.forgetText(runId)
    }
  }

  /** Stops the runs that have ended, been deleted or gone to another worker without word of it reaching this one. */
  async dropLostRuns(): Promise<void> {
    const held = [...this.held]
    if (held.length === 0) return
    const rows = await this.parts.db.run.findMany({
      where: { id: { in: held.map(([run]) => run.id) }, endedAt: null },
      select: { id: true, epoch: true },
    })
    const epochs = new Map(rows.map(({ id, epoch }) => [id, epoch]))
    for (const [run, stop] of held) if (epochs.get(run.id) !== run.epoch) stop.abort(new RunLostError())
  }

  private async drive(run: Claim, stop: AbortController): Promise<RunState> {
    const { db, store, bus, snapshots, resolveModel, toolbox } = this.parts
    let execution: Execution | undefined
    let readSeq = run.lastSeq
    // A decision that goes unheard here is found when the run would wait, and a cancel by `dropLostRuns`.
    const hear = (news: BusNews) => {
      if (news.type === 'run.cancelled') stop.abort(new RunLostError())
      if (news.type === 'approval.decided') execution?.deliver(news)
      if (news.type === 'stored-elsewhere') catchUp().catch(() => {})
    }
    const catchUp = async () => {
      const events = await store.events(run.id, readSeq)
      readSeq = Math.max(readSeq, events.at(-1)?.seq ?? 0)
      events.forEach(hear)
    }

    const unsubscribe = bus.subscribe(run.id, hear)
    try {
      const { document } = await snapshots.get(run.projectId, run.snapshotHash)
      execution = executeRun({
        id: run.id,
        project: document,
        events: await store.events(run.id),
        log: claimedLog(store, run, stop.signal),
        memory: storedMemory(db, run.conversationId),
        resolveModel,
        tools: toolbox.toolsFor({ project: document, projectId: run.projectId, draft: run.version === null }),
        signal: stop.signal,
        onDelta: (delta) => bus.stream(run.id, delta),
      })
      return await execution.done
    } finally {
      unsubscribe()
    }
  }

  private giveUp(run: ClaimedRun, cause: string): Promise<void> {
    const message = `The run was taken up ${MAX_ATTEMPTS} times in a row, and each time ${cause} before a step had finished. The worker's log may say more.`
    const failure = newEvent('run.failed', null, { error: { code: 'worker-crashed', message } })
    return claimedLog(this.parts.store, run).append({ events: [failure], turns: [] })
  }
}
