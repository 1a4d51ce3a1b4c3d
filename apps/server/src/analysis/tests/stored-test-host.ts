import { randomUUID } from 'node:crypto'
import { buffer } from 'node:stream/consumers'
import { identifyFile } from '@baton/adapters'
import type { TestHost, TestRun } from '@baton/engine'
import { hasEnded, type RunFile } from '@baton/spec'
import type { Runtime } from '../../runtime/create-runtime.ts'
import { TEST } from '../../runtime/log/conversation-address.ts'
import type { Snapshot } from '../../workspace/projects/snapshot-store.ts'

/** Runs that are started together, each in a conversation of its own, and can be cancelled together. */
export interface Batch {
  channel: string
  id: string
}

export const placeIn = ({ channel, id }: Batch) => ({ key: `${id}/${randomUUID()}`, channel, approvers: TEST }) as const

const conversationsIn = ({ channel, id }: Batch) => ({ channel, keyJson: { startsWith: `"${id}/` } })

export async function cancelBatch({ db, runs }: Runtime, batch: Batch): Promise<void> {
  const where = { endedAt: null, conversation: conversationsIn(batch) }
  for (const { id } of await db.run.findMany({ where, select: { id: true } })) await runs.cancel(id)
}

export const storedRun = ({ runs, store, approvals }: Runtime, id: string): TestRun => ({
  id,
  async settle(signal) {
    for (;;) {
      // A signal of its own for each wait, so that listeners do not pile up on the batch's.
      const { state } = await runs.settle(id, AbortSignal.any([signal]))
      if (signal.aborted || state.status === 'waiting' || hasEnded(state.status))
        return (await runs.foldWhole(id)).state
    }
  },
  events: () => store.events(id),
  decide: (approvalId, decision) => approvals.decide(approvalId, decision),
  cancel: () => runs.cancel(id),
})

/** Undefined if the store no longer has its bytes. The caller knows that the project may read it. */
export async function openStoredFile({ files }: Runtime, { name, sha256 }: Pick<RunFile, 'name' | 'sha256'>) {
  if ((await files.sizes([sha256])).size === 0) return undefined
  const bytes = await buffer((await files.get(sha256)).bytes)
  return { ...(await identifyFile({ name }, bytes)), bytes }
}

/** Runs tests as stored runs, so that each has a trace. */
export function storedTestHost(parts: Runtime, snapshot: Snapshot, batch: Batch): TestHost {
  const { starter, modelsOf, grants } = parts
  return {
    project: snapshot.document,
    resolveModel: modelsOf(snapshot.projectId),
    async openFile(pinned) {
      const [granted] = await grants.filesOf(snapshot.projectId, [pinned.sha256])
      return granted === undefined ? undefined : openStoredFile(parts, pinned)
    },
    converse() {
      const { key: conversationId, ...placement } = placeIn(batch)
      return async ({ earlier, ...request }) => {
        const reuses = earlier?.flatMap(({ id }) => id ?? [])
        return storedRun(parts, await starter.start(snapshot, { ...request, ...placement, conversationId, reuses }))
      }
    },
  }
}
