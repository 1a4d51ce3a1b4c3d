import { callTool } from '@baton/adapters'
import { executeRun, type ResolveModel } from '@baton/engine'
import { type Failure, newEvent } from '@baton/spec'
import type { Db } from '../../db/database.ts'
import { storedMemory } from '../conversations/stored-memory.ts'
import type { SnapshotStore } from '../versions/snapshot-store.ts'
import type { RunBus } from './run-bus.ts'
import type { RunStore } from './run-store.ts'
import { RunLostError } from './run-write.ts'

/** Connects the engine to the database for one stored run at a time. */
export class RunExecutor {
  constructor(
    private readonly parts: {
      db: Db
      store: RunStore
      bus: RunBus
      snapshots: SnapshotStore
      resolveModel: ResolveModel
    },
  ) {}

  /** Claims the run and takes it on until it ends or waits. Rejects with RunLostError if it is cancelled or taken. */
  async execute(runId: string, stop: AbortController): Promise<void> {
    const { db, store, bus, snapshots, resolveModel } = this.parts
    let execution: ReturnType<typeof executeRun> | undefined
    // A decision that falls between reading the log and starting the engine is found when the run would wait.
    const unsubscribe = bus.subscribe(runId, (news) => {
      if (news.type === 'run.cancelled') stop.abort(new RunLostError())
      if (news.type === 'approval.decided') execution?.deliver(news)
    })
    try {
      const run = await store.claim(runId)
      if (!run) return
      const { document } = await snapshots.get(run.projectId, run.snapshotHash)
      execution = executeRun({
        project: document,
        events: await store.events(runId),
        log: store.logOf(run),
        memory: storedMemory(db, run.conversationId),
        resolveModel,
        callTool,
        signal: stop.signal,
        onDelta: (delta) => bus.publish(runId, delta),
      })
      await execution.done
    } finally {
      unsubscribe()
      bus.forgetText(runId)
    }
  }

  /** Ends a run as failed without running it. */
  async abandon(runId: string, error: Failure): Promise<void> {
    const run = await this.parts.store.claim(runId)
    if (run) await this.parts.store.logOf(run).append([newEvent('run.failed', null, { error })], [])
  }
}
