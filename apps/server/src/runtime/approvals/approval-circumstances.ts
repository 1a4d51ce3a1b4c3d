import { type CustomerProfile, readJson } from '@baton/spec'
import type { Db } from '../../platform/database/database.ts'
import type { ConversationService } from '../conversations/conversation-service.ts'
import { runNotFound } from '../log/run-store.ts'

const LATER_RUNS = 50

/** What an approver must know of the run that asks, beside the call itself. */
export async function circumstancesOf(db: Db, conversations: ConversationService, runId: string) {
  const forked = { where: { eventJson: { startsWith: '{"type":"run.forked"' } }, select: { seq: true }, take: 1 }
  const run = await db.run.findUnique({ where: { id: runId }, include: { customer: true, events: forked } })
  if (!run) throw runNotFound(runId)
  const later = { conversationId: run.conversationId, position: { gt: run.position } }
  return {
    /** Null for a run of the draft. */
    version: run.version,
    isFork: run.events.length > 0,
    customer: run.customer && (readJson(run.customer.profileJson) as CustomerProfile),
    /** The customer's messages that wait behind this run. One may say "cancel that". */
    writtenSince: (await conversations.messages(later, LATER_RUNS)).filter(({ role }) => role === 'user'),
  }
}
