import { buffer } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'
import { type ReplyPart, type ToolUse, triggerAdapter } from '@baton/adapters'
import { answerFiles, BatonError, hasEnded, type RunFile, readJson } from '@baton/spec'
import { LRUCache } from 'lru-cache'
import PQueue from 'p-queue'
import type { Reply } from '../../../platform/database/generated/client.ts'
import type { JobData } from '../../../platform/jobs/queues.ts'
import { callersView } from '../../gate/callers-view.ts'
import type { TriggerParts } from '../intake.ts'
import { triggerAt } from '../live-triggers.ts'
import { NOTICES, signed } from './notices.ts'
import type { OwedPart } from './outbox.ts'

const SEND_MS = 20_000
const SEND_FILE_MS = 120_000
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
  private async settingsOf(reply: Reply) {
    const { projectId, source, snapshotHash, createdAt } = reply
    const { projects, versions, snapshots, values, outbox, log } = this.parts
    const head = await projects.head({ id: projectId })
    const written = await versions.live(head)
    const live = written && (await values.filled(written))
    const snapshot =
      live && triggerAt(live, source) ? live : await values.filled(await snapshots.get(projectId, snapshotHash))
    const trigger = triggerAt(snapshot, source)
    if (trigger) return { trigger, scope: { project: snapshot.document, projectId, draft: false } }
    // A value that the source is made of has changed or is gone. It may yet be put back.
    if (Date.now() - Number(createdAt) > GIVE_UP_MS) {
      await outbox.noteUndelivered(reply, `No trigger is left for ${source}.`)
      await outbox.keep(reply, [])
      // Skipped events are listed by trigger, so none would show this.
      log.warn(
        { runId: reply.runId },
        `A reply of "${head.name}" was dropped after a day with no trigger for ${source}.`,
      )
    }
    throw new Error(`A reply cannot be sent, since a changed value has left no trigger for ${source}.`)
  }

  private async prepare(reply: Reply): Promise<void> {
    const { outbox, runs } = this.parts
    const { trigger } = await this.settingsOf(reply)
    const run = await runs.fold(reply.runId ?? '')
    const { status, message, error, takeover } = callersView(run)
    const files = answerFiles(run.state)
    const text = error?.message ?? (message?.trim() || (files.length > 0 || takeover ? '' : NOTICES.noAnswer))
    const { operator } = run.state
    if (hasEnded(status)) await outbox.fill(reply, trigger, operator ? signed(operator.name, text) : text, files)
    else if (status === 'waiting') await outbox.noteWaiting(reply, trigger, NOTICES.waiting)
  }

  /** Undefined if its conversation has been deleted meanwhile. */
  private async bytesOf({ runId }: Reply, file: RunFile) {
    const { store, runFiles } = this.parts
    try {
      return new Uint8Array(await buffer((await runFiles.open(await store.head(runId ?? ''), file)).bytes))
    } catch (error) {
      if (!(error instanceof BatonError)) throw error
    }
  }

  /** One message with as many of the files as fit. What is left if it is refused is its text, with the files' names. */
  private async withFiles(reply: Reply, markdown: string, files: RunFile[], room: number) {
    const attached: NonNullable<ReplyPart['files']> = []
    const naming = (left: RunFile[]) =>
      [markdown, ...left.map(({ name }) => NOTICES.unsentFile(name))].join('\n\n').trim()
    const left: RunFile[] = []
    for (const file of files) {
      const bytes = file.size <= room && (await this.bytesOf(reply, file))
      if (bytes) attached.push({ ...file, bytes })
      else left.push(file)
      if (bytes) room -= bytes.length
    }
    return { message: { text: naming(left), files: attached }, ifRefused: attached.length > 0 ? [naming(files)] : [] }
  }

  /** Returns how long the chat must wait for its next message. */
  private async sendNext(reply: Reply): Promise<number> {
    const { outbox, toolbox } = this.parts
    const [part, ...rest]: OwedPart[] = readJson(reply.partsJson ?? '[]')
    const { trigger, scope } = await this.settingsOf(reply)
    const { replies } = await triggerAdapter(trigger)
    if (part === undefined || !replies) return outbox.keep(reply, []).then(() => 0)

    const isText = typeof part === 'string'
    const files = rest.filter((owed) => typeof owed !== 'string')
    const whole = isText && replies.attaches ? await this.withFiles(reply, part, files, replies.attaches) : undefined
    const withoutFile = isText ? (whole?.ifRefused ?? []) : [...replies.split(NOTICES.unsentFile(part.name)), ...rest]
    const to = readJson<ReplyPart['to']>(reply.toJson)
    const bytes = !isText && replies.sendFile && (await this.bytesOf(reply, part))
    const send = isText
      ? (use: ToolUse) =>
          replies.send(
            trigger,
            { id: `${reply.key.replace(' ', '-')}-${rest.length}`, to, text: part, ...whole?.message },
            use,
          )
      : bytes && (async (use: ToolUse) => replies.sendFile?.(trigger, { ...part, to, bytes }, use))
    if (!send) return outbox.keep(reply, withoutFile).then(() => 0)
    const unsent = await toolbox
      .explore(scope, { signal: AbortSignal.timeout(isText && !whole ? SEND_MS : SEND_FILE_MS) }, send)
      .catch((error: Error) => ({ failure: error.message }))
    if (unsent && 'waitMs' in unsent) return unsent.waitMs
    if (unsent && 'failure' in unsent && Date.now() - Number(reply.failingSince ?? Date.now()) < GIVE_UP_MS) {
      await outbox.noteFailure(reply, unsent.failure)
      throw new Error(unsent.failure)
    }
    if (unsent) {
      const { projectId, source, key } = reply
      const reason = 'refusal' in unsent ? unsent.refusal : unsent.failure
      await outbox.noteUndelivered(reply, reason)
      await this.parts.triggerStore.addFault({ projectId, source }, key, `A reply was not delivered. ${reason}`)
    }
    await outbox.keep(reply, unsent ? withoutFile : whole ? [] : rest)
    return replies.gapMs
  }
}
