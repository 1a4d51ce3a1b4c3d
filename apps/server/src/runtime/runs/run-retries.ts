import { guardInput } from '@baton/engine'
import { BatonError, foldEvents, type NewEvent, planRetry, readJson } from '@baton/spec'
import { sql } from '../../platform/database/database.ts'
import { retryKey } from '../conversations/conversation-service.ts'
import type { RunHead, RunStore } from '../log/run-store.ts'
import { chooseAgent, type RunRequest, type RunStarter, type RunTarget } from './run-starter.ts'

/** What the trigger that it came through says now. */
type Entry = Pick<RunRequest, 'agent' | 'user' | 'approvers'>

/** Try again: a new run in the same conversation, which goes on from the step at which an earlier one ended. */
export class RunRetries {
  constructor(private readonly parts: { store: RunStore; starter: RunStarter }) {}

  /** Returns the new run's id. A run is tried again only once, so a repeated request gets the same. */
  start(run: RunHead, target: RunTarget, { agent, user, approvers }: Entry = {}): Promise<string> {
    const { store, starter } = this.parts
    const once = { idempotencyKey: retryKey(run.id), requestHash: '' }
    return starter.once(target, once, async () => {
      const [created, ...kept] = planRetry(await store.recorded(run), target.document, user)
      const events = [await guardInput(target.document, created as NewEvent<'run.created'>), ...kept]
      const top = foldEvents(events).agent
      if (agent !== undefined && agent !== top) {
        throw new BatonError('cannot-retry', 'Another agent answers here now. Send a new message instead.')
      }
      chooseAgent(target, top)
      const { channel, caller, keyJson } = run.conversation
      const placement = { key: readJson<string>(keyJson), channel, caller, once }
      // A run that a tool's own approvers have moved to the inbox stays there.
      const deciders = run.approvers === 'caller' ? approvers : 'inbox'
      return starter.startFrom(target, events, { ...placement, approvers: deciders }, async (tx, retry) => {
        const [later] = await tx.query(sql`
          SELECT FROM "Run" WHERE "conversationId" = ${run.conversationId} AND position > ${String(run.position)}::bigint AND id <> ${retry.id}`)
        if (later) {
          throw new BatonError('cannot-retry', 'The conversation has gone on since. Send a new message instead.')
        }
      })
    })
  }
}
