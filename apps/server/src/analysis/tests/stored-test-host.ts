import { randomUUID } from 'node:crypto'
import { buffer } from 'node:stream/consumers'
import { identifyFile } from '@baton/adapters'
import type { TestHost } from '@baton/engine'
import { hasEnded, type RunState } from '@baton/spec'
import type { Runtime } from '../../runtime/create-runtime.ts'
import { TEST } from '../../runtime/log/conversation-address.ts'
import type { Snapshot } from '../../workspace/projects/snapshot-store.ts'

/** Runs that are started together, each in a conversation of its own, and can be cancelled together. */
export interface Batch {
  channel: string
  id: string
}

export const placeIn = ({ channel, id }: Batch) => ({ key: `${id}/${randomUUID()}`, channel, approvers: TEST }) as const

export async function cancelBatch({ db, runs }: Runtime, { channel, id }: Batch): Promise<void> {
  const conversation = { channel, keyJson: { startsWith: `"${id}/` } }
  for (const run of await db.run.findMany({ where: { endedAt: null, conversation }, select: { id: true } })) {
    await runs.cancel(run.id)
  }
}

/** The whole run, once it has ended or waits for an approval, or soon after `signal` aborts. */
export async function settledRun({ runs }: Runtime, id: string, signal: AbortSignal): Promise<RunState> {
  for (;;) {
    // A signal of its own for each wait, so that listeners do not pile up on the batch's.
    const { state } = await runs.settle(id, AbortSignal.any([signal]))
    if (signal.aborted || state.status === 'waiting' || hasEnded(state.status)) return (await runs.foldWhole(id)).state
  }
}

/** Runs tests as stored runs, so that each has a trace. */
export function storedTestHost(parts: Runtime, snapshot: Snapshot, batch: Batch): TestHost {
  const { starter, runs, approvals, modelsOf, grants, files } = parts
  return {
    project: snapshot.document,
    resolveModel: modelsOf(snapshot.projectId),
    async openFile({ name, sha256 }) {
      const usable = await files.sizes([...(await grants.filesOf(snapshot.projectId, [sha256]))])
      if (usable.size === 0) return undefined
      const bytes = await buffer((await files.get(sha256)).bytes)
      return { ...(await identifyFile({ name }, bytes)), bytes }
    },
    converse() {
      const { key: conversationId, ...placement } = placeIn(batch)
      return async ({ earlier, ...request }) => {
        const reuses = earlier?.flatMap(({ id }) => id ?? [])
        const id = await starter.start(snapshot, { ...request, ...placement, conversationId, reuses })
        return {
          id,
          settle: (signal) => settledRun(parts, id, signal),
          events: () => parts.store.events(id),
          decide: (approvalId, decision) => approvals.decide(approvalId, decision),
          cancel: () => runs.cancel(id),
        }
      }
    },
  }
}
