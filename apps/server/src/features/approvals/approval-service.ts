import { decisionEvent } from '@baton/engine'
import { BatonError, type Decision, foldEvents } from '@baton/spec'
import * as z from 'zod'
import type { Db } from '../../db/database.ts'
import { isId, type RunStore, readEvents } from '../runs/run-store.ts'

export const decisionSchema = z.strictObject({
  decision: z.enum(['approve', 'reject']),
  reason: z.string().max(10_000).optional().describe('After a rejection, the model reads this'),
  arguments: z.unknown().optional().describe('With approve: run with these instead'),
})

/** Local mode has no accounts, so there is one person to decide. */
export const LOCAL_USER = 'local user'

export class ApprovalService {
  constructor(
    private readonly db: Db,
    private readonly store: RunStore,
  ) {}

  /** Records the decision, lets the run go on, and returns the run's id. The first decision wins. */
  async decide(id: string, decision: Decision): Promise<string> {
    const select = { run: { select: { id: true, conversationId: true } } }
    const approval = isId(id) && (await this.db.approval.findUnique({ where: { id }, select }))
    if (!approval) throw new BatonError('approval-not-found', `There is no approval with the id "${id}".`)
    const { run } = approval

    await this.store.write(async (write) => {
      await write.lock(run)
      const state = foldEvents(await readEvents(write.tx, run.id))
      await write.append(run, [decisionEvent(state, id, decision)])
      // A run that is still at work hears of the decision from the bus.
      if (state.status !== 'waiting') return
      await write.tx.run.updateMany({ where: { id: run.id }, data: { status: 'queued' } })
      await write.enqueue(run.id)
    })
    return run.id
  }
}
