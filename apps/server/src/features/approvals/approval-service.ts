import { decisionEvent, TIMED_OUT } from '@baton/engine'
import { BatonError, type Decision, foldEvents } from '@baton/spec'
import * as z from 'zod'
import type { Db } from '../../db/database.ts'
import { isId, type RunStore, readEvents } from '../runs/run-store.ts'
import type { RunKey } from '../runs/run-write.ts'

export const reasonSchema = z.string().max(10_000).describe('After a rejection, the model reads this')

export const decisionSchema = z.strictObject({
  decision: z.enum(['approve', 'reject']),
  reason: reasonSchema.optional(),
  arguments: z.unknown().optional().describe('With approve: run with these instead'),
})

/** Local mode has no accounts, so there is one person to decide. */
export const LOCAL_USER = 'local user'

export const approvalNotFound = (id: string) =>
  new BatonError('approval-not-found', `There is no approval with the id "${id}".`)

export class ApprovalService {
  constructor(
    private readonly db: Db,
    private readonly store: RunStore,
  ) {}

  /** The run that an approval belongs to. */
  async runOf(id: string) {
    const select = { run: { select: { id: true, conversationId: true, approvers: true } } }
    const approval = isId(id) && (await this.db.approval.findUnique({ where: { id }, select }))
    if (!approval) throw approvalNotFound(id)
    return approval.run
  }

  /** Records the decision, lets the run go on, and returns the run's id. The first decision wins. */
  async decide(id: string, decision: Decision): Promise<string> {
    const run = await this.runOf(id)
    await this.decideTogether(run, [[id, decision]])
    return run.id
  }

  /** Records decisions on approvals of one run: all of them or, if one is refused, none. */
  decideTogether(run: RunKey, decisions: [approvalId: string, Decision][]): Promise<void> {
    return this.store.write(async (write) => {
      await write.lock(run)
      const state = foldEvents(await readEvents(write.tx, run.id))
      await write.append(
        run,
        decisions.map(([id, decision]) => decisionEvent(state, id, decision)),
      )
      // A run that is still at work hears of the decision from the bus.
      if (state.status !== 'waiting') return
      await write.tx.run.updateMany({ where: { id: run.id }, data: { status: 'queued' } })
      await write.enqueue(run.id)
    })
  }

  /** Rejects the approvals whose time is up. Any number of processes may do so at once. */
  async rejectExpired(): Promise<void> {
    const expired = await this.db.approval.findMany({
      where: { pending: true, expiresAt: { lte: new Date() } },
      take: 200,
    })
    for (const { id } of expired) {
      await this.decide(id, TIMED_OUT).catch((error) => {
        const wasDecidedOrDeleted = error instanceof BatonError
        if (!wasDecidedOrDeleted) throw error
      })
    }
  }
}
