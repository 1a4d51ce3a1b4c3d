import { setTimeout as sleep } from 'node:timers/promises'
import { type ReplyPart, triggerAdapter } from '@baton/adapters'
import { hasEnded, readJson } from '@baton/spec'
import { LRUCache } from 'lru-cache'
import PQueue from 'p-queue'
import type { Reply } from '../../../platform/database/generated/client.ts'
import type { JobData } from '../../../platform/jobs/queues.ts'
import { callersView } from '../../gate/callers-view.ts'
import type { TriggerParts } from '../intake.ts'
import { triggerAt } from '../live-triggers.ts'
import { NOTICES } from './notices.ts'

const SEND_MS = 20_000
const GIVE_UP_MS = 86_400_000

/** Sends the outbox to its chats: one message of a chat at a time, in order. */
export class ReplySender {
  /** For each trigger. It stays below Telegram's 30 messages a second for a bot. */
  private readonly paces = new LRUCache<string, PQueue>({
    max: 1_000,
    memoMethod: () => new PQueue({ interval: 500, intervalCap: 12 }),
  })

  constructor(private readonly parts: TriggerParts) {}

  /** Sends all that the chat is owed by now. Rejects if that is to be tried again. */
  async send(chat: JobData['replies'], signal: AbortSignal): Promise<void> {
    const { outbox } = this.parts
    for (;;) {
      signal.throwIfAborted()
      for (const reply of await outbox.withNews(chat)) await this.prepare(reply)
      const reply = await outbox.next(chat)
      // One job is enough to try a failed reply again, after its pause.
      if (!reply || (reply.errorJson && (await outbox.hasJobQueued(chat)))) return
      // A send that is cut off may be made twice, so only the waits around it heed the signal.
      await this.paces.memo(`${chat.projectId} ${chat.source}`).add(() => {}, { signal })
      await sleep(await this.sendNext(reply), undefined, { signal })
    }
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

  /** Returns how long the chat must wait for its next message. */
  private async sendNext(reply: Reply): Promise<number> {
    const { outbox, toolbox } = this.parts
    const [text, ...rest]: string[] = readJson(reply.partsJson ?? '[]')
    const { trigger, scope } = await this.settingsOf(reply)
    const { replies } = await triggerAdapter(trigger)
    if (text === undefined || !replies) return outbox.keep(reply, []).then(() => 0)

    const part = {
      id: `${reply.key.replace(' ', '-')}-${rest.length}`,
      to: readJson<ReplyPart['to']>(reply.toJson),
      text,
    }
    const unsent = await toolbox
      .explore(scope, { signal: AbortSignal.timeout(SEND_MS) }, (use) => replies.send(trigger, part, use))
      .catch((error: Error) => ({ failure: error.message }))
    if (unsent && 'waitMs' in unsent) return unsent.waitMs
    if (unsent && 'failure' in unsent && Date.now() - Number(reply.failingSince ?? Date.now()) < GIVE_UP_MS) {
      await outbox.noteFailure(reply, unsent.failure)
      throw new Error(unsent.failure)
    }
    if (unsent) {
      const { projectId, source, key } = reply
      const reason = 'refusal' in unsent ? unsent.refusal : unsent.failure
      await this.parts.triggerStore.addFault({ projectId, source }, key, `A reply was not delivered. ${reason}`)
    }
    await outbox.keep(reply, unsent ? [] : rest)
    return replies.gapMs
  }
}
