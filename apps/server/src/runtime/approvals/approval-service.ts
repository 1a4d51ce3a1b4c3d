import { decisionEvent, maskArguments, maskInput, TIMED_OUT } from '@baton/engine'
import {
  admitsApprover,
  BatonError,
  type Decision,
  foldEvents,
  type Project,
  pendingApprovals,
  sameData,
} from '@baton/spec'
import * as z from 'zod'
import type { Access } from '../../access/access.ts'
import { type Actor, describeActor } from '../../access/actor.ts'
import type { Db, Writer } from '../../platform/database/database.ts'
import type { RunKey } from '../log/append-to-log.ts'
import { readLog } from '../log/read-log.ts'
import { isId, type RunPin, type RunStore } from '../log/run-store.ts'
import type { RunWriter } from '../log/run-writer.ts'

export const reasonSchema = z.string().max(10_000).describe('After a rejection, the model reads this')

export const decisionSchema = z.strictObject({
  decision: z.enum(['approve', 'reject']),
  reason: reasonSchema.optional(),
  arguments: z.unknown().optional().describe('With approve: run with these instead'),
})

export const approvalNotFound = (id: string) =>
  new BatonError('approval-not-found', `There is no approval with the id "${id}".`)

/** An edit is refused and not masked, since nobody has approved of what would then run. */
async function guarded(project: Project, decision: Decision): Promise<Decision> {
  if (!sameData(await maskArguments(project, decision.arguments), decision.arguments)) {
    const message = 'The edited arguments hold something that a guardrail keeps out of every run. Take it out.'
    throw new BatonError('invalid-arguments', message)
  }
  return decision === TIMED_OUT ? decision : { ...decision, reason: await maskInput(project, decision.reason) }
}

export class ApprovalService {
  constructor(
    private readonly db: Db,
    private readonly store: RunStore,
    private readonly writer: RunWriter,
    private readonly access: Access,
  ) {}

  /** The run that an approval belongs to. */
  async runOf(id: string) {
    const select = {
      run: { select: { id: true, conversationId: true, projectId: true, snapshotHash: true, approvers: true } },
    }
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

  /**
   * Like `decide`, for a person or a key that may decide in the project. A tool that names its approvers admits no other.
   * `place` says where they decided, if not in Baton.
   */
  async decideAs(actor: Actor, id: string, decision: Omit<Decision, 'by'>, place?: string): Promise<string> {
    const run = await this.runOf(id)
    const approval = pendingApprovals(foldEvents(await this.store.outline(run.id))).find(
      (span) => span.approvalId === id,
    )
    if (
      actor.kind !== 'local' &&
      !admitsApprover(approval?.approvers, actor.kind === 'user' ? actor.email : undefined)
    ) {
      throw new BatonError('forbidden', `Only ${approval?.approvers?.join(' or ')} can decide this call.`)
    }
    const where = place ? `, in ${place}` : ''
    await this.decideTogether(run, [[id, { ...decision, by: describeActor(actor) + where }]])
    const isApproved = decision.decision === 'approve'
    await this.access.audit(actor, {
      action: isApproved ? 'approval.approved' : 'approval.rejected',
      projectId: run.projectId,
      subject: approval?.name,
      detail: `In run ${run.id}${where}${isApproved && decision.arguments !== undefined ? ', with edited arguments' : ''}`,
    })
    return run.id
  }

  /** Records decisions on approvals of one run: all of them or, if one is refused, none. */
  async decideTogether(run: RunKey & RunPin, given: [approvalId: string, Decision][]): Promise<void> {
    const project = await this.store.document(run)
    const decisions = await Promise.all(given.map(async ([id, one]) => [id, await guarded(project, one)] as const))
    return this.writer.withLock(run, async (tx) => {
      const state = foldEvents(await readLog(tx.query, run.id, 'outline'))
      await this.writer.append(tx, run, {
        events: decisions.map(([id, decision]) => decisionEvent(state, id, decision)),
      })
      // A run that is still at work hears of the decision from the bus.
      if (state.status === 'waiting') await this.writer.requeue(tx, run)
    })
  }

  /** Rejects an approval whose time is up, unless it has been decided or deleted. */
  async expire(id: string): Promise<void> {
    if (!(await this.db.approval.count({ where: { id, pending: true } }))) return
    await this.decide(id, TIMED_OUT).catch((error) => {
      if (!(error instanceof BatonError)) throw error
    })
  }

  async queueUnfinished(tx: Writer): Promise<void> {
    const rows = await this.db.approval.findMany({
      where: { OR: [{ unannounced: true }, { pending: true, expiresAt: { not: null } }] },
      include: { run: { select: { projectId: true } } },
    })
    await this.writer.queueApprovals(
      tx,
      rows.map((row) => ({ ...row, ...row.run })),
    )
  }
}
