import { randomUUID } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import type { LogBatch, RunLog } from '@baton/engine'
import type { Claim } from '../log/run-queue.ts'
import type { RunStore } from '../log/run-store.ts'
import { isOneStatement, RunLostError, type RunWrite } from '../log/run-write.ts'

/** How long a finished step is held on to while the database is away, before the run is given back without it. */
const PATIENCE_MS = 60_000
const RETRY_MS = 500

type Batch = LogBatch & { id: string }

async function appendBatch(write: RunWrite, run: Claim, { id, events, ...derived }: Batch): Promise<void> {
  const last = events.at(-1)
  let overtaken = false
  if (last?.type === 'run.waiting') {
    // A decision that the engine has not heard of found the run still running, and so queued nothing.
    overtaken = (await write.tx.approval.count({ where: { id: { in: last.approvalIds }, pending: false } })) > 0
  }
  await write.append(run, overtaken ? events.slice(0, -1) : events, { epoch: run.epoch, batch: id, ...derived })
  if (overtaken) await write.enqueue(run.id)
}

/** A commit can take effect though its answer is lost, so this looks first. */
async function appendUnlessStored(write: RunWrite, run: Claim, batch: Batch): Promise<void> {
  await write.lock(run)
  const isStored = (await write.tx.run.count({ where: { id: run.id, lastBatch: batch.id } })) > 0
  if (!isStored) await appendBatch(write, run, batch)
}

/** A run's log as the worker that claimed it may write it. A write outlasts a restart of the database. */
export function claimedLog(store: RunStore, run: Claim, stop?: AbortSignal): RunLog {
  return {
    async append(appended) {
      const batch = { id: randomUUID(), ...appended }
      const giveUpAt = Date.now() + PATIENCE_MS
      if (isOneStatement(batch)) {
        try {
          return await store.write((write) => appendBatch(write, run, batch), { isOneStatement: true })
        } catch {
          // Whatever kept it from being stored, a write under locks gets past it or tells the cause.
        }
      }
      for (;;) {
        try {
          return await store.write((write) => appendUnlessStored(write, run, batch))
        } catch (error) {
          if (error instanceof RunLostError || stop?.aborted || Date.now() > giveUpAt) throw error
          await sleep(RETRY_MS)
        }
      }
    },
  }
}
