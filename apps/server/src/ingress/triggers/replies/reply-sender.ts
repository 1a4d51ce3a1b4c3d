import { type ReplyPart, triggerAdapter } from '@baton/adapters'
import { hasEnded, readJson, writeJson } from '@baton/spec'
import type { Logger } from 'pino'
import { breathe } from '../../../platform/database/breathe.ts'
import type { Reply } from '../../../platform/database/generated/client.ts'
import { callersView } from '../../gate/callers-view.ts'
import { triggerAt } from '../live-triggers.ts'
import type { TriggerParts } from '../trigger-parts.ts'
import { NOTICES } from './notices.ts'

/** With a tick every 500 ms, this stays below Telegram's 30 messages a second. */
const PER_TICK = 12
const SEND_MS = 20_000
/** Longer than a send, so that only a server that died leaves its claim to lapse. */
const LEASE_MS = 30_000
const LONGEST_RETRY_MS = 60_000
/** About a day. */
const MAX_ATTEMPTS = 1_440

/** Sends the outbox to its chats: one message of a chat at a time, in order. */
export class ReplySender {
  private readonly sending = new Set<Promise<void>>()

  constructor(
    private readonly parts: TriggerParts,
    private readonly log: Logger,
  ) {}

  async tick(): Promise<void> {
    const { outbox } = this.parts
    if (await outbox.isEmpty()) return
    for (const reply of await outbox.withNews()) await this.prepare(reply).then(breathe, this.warnOf(reply))
    for (const reply of await outbox.claim(PER_TICK, LEASE_MS)) {
      // Not awaited, so that a slow service holds up no other.
      const sent = this.sendNext(reply)
        .catch(this.warnOf(reply))
        .finally(() => this.sending.delete(sent))
      this.sending.add(sent)
    }
  }

  /** Lets the sends under way end, since one that is cut off may be made twice. */
  async close(): Promise<void> {
    await Promise.all(this.sending)
  }

  private warnOf({ runId }: Reply) {
    return (error: Error) => this.log.warn({ runId }, `A reply will be tried again: ${error.message}`)
  }

  /** The live version's settings come first: publishing is how a wrong one is mended. */
  private async settingsOf({ projectId, source, snapshotHash }: Reply) {
    const { projects, versions, snapshots } = this.parts
    const live = await versions.live(await projects.head({ id: projectId }))
    const snapshot = live && triggerAt(live, source) ? live : await snapshots.get(projectId, snapshotHash)
    const trigger = triggerAt(snapshot, source)
    if (!trigger) throw new Error(`The reply's version has no trigger for ${source}.`)
    return { trigger, scope: { project: snapshot.document, projectId, draft: false } }
  }

  private async prepare(reply: Reply): Promise<void> {
    const { outbox, runs } = this.parts
    const { trigger } = await this.settingsOf(reply)
    const { status, message, error } = callersView(await runs.fold(reply.runId ?? ''))
    if (hasEnded(status)) await outbox.fill(reply, trigger, error?.message ?? (message?.trim() || NOTICES.noAnswer))
    else if (status === 'waiting') await outbox.noteWaiting(reply, trigger, NOTICES.waiting)
  }

  private async sendNext(reply: Reply): Promise<void> {
    const { outbox, toolbox } = this.parts
    const [text, ...rest]: string[] = readJson(reply.partsJson ?? '[]')
    if (text === undefined) return outbox.finish(reply)
    const { trigger, scope } = await this.settingsOf(reply)
    const { replies } = await triggerAdapter(trigger)
    if (!replies) return outbox.finish(reply)

    const part = {
      id: `${reply.key.replace(' ', '-')}-${rest.length}`,
      to: readJson<ReplyPart['to']>(reply.toJson),
      text,
    }
    const unsent = await toolbox
      .explore(scope, { signal: AbortSignal.timeout(SEND_MS) }, (use) => replies.send(trigger, part, use))
      .catch((error: Error) => ({ failure: error.message }))
    // Also after its last part it stays at the head of its chat, which keeps the gap to the next reply.
    if (!unsent)
      return outbox.postpone(reply, replies.gapMs, { partsJson: writeJson(rest), attempts: 0, errorJson: null })
    if ('waitMs' in unsent) return outbox.postpone(reply, unsent.waitMs)
    if ('refusal' in unsent) return this.giveUp(reply, unsent.refusal)
    if (reply.attempts >= MAX_ATTEMPTS) return this.giveUp(reply, unsent.failure)
    const waitMs = Math.min(1_000 * 2 ** reply.attempts, LONGEST_RETRY_MS)
    await outbox.postpone(reply, waitMs, { attempts: reply.attempts + 1, errorJson: writeJson(unsent.failure) })
  }

  private async giveUp(reply: Reply, reason: string): Promise<void> {
    const { projectId, source, key } = reply
    await this.parts.triggerStore.addFault({ projectId, source }, key, `A reply was not delivered. ${reason}`)
    await this.parts.outbox.finish(reply)
  }
}
