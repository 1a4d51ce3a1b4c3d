import { type SlackMessageId, type ToolUse, updateInSlack } from '@baton/adapters'
import { BatonError, type NotificationWay, notifyingSlackApp, type Project, readJson, writeJson } from '@baton/spec'
import { breathe } from '../../platform/database/database.ts'
import type { Notification } from '../../platform/database/generated/client.ts'
import type { JobData } from '../../platform/jobs/queues.ts'
import type { Runtime } from '../../runtime/create-runtime.ts'
import { DELETED, readApproval } from './content/approval-content.ts'
import { asSlack } from './content/as-slack.ts'
import type { Content } from './content/content.ts'
import { readTakeover } from './content/takeover-content.ts'
import { deliver, markFinal } from './deliver.ts'
import { liveOf, type NotificationStore, recipientsOf } from './notification-store.ts'

/** Long enough to wait out one of Slack's rate limits. */
const SEND_SECONDS = 90
const GIVE_UP_MS = 86_400_000
/** Another try cannot help, or might send it twice. */
const FINAL = ['mail-refused', 'invalid-recipient', 'outcome-unknown', 'message-refused']
/** These may concern one address, such as a full mailbox. After any other, the account is left alone until the next try. */
const OF_ADDRESS = ['unavailable']

const DONE = { state: 'done', errorJson: null, failingSince: null }

const postedJsonOf = (posted: SlackMessageId, { writtenSince }: Content) => writeJson({ ...posted, writtenSince })

/** Sends a project's notifications in order, and keeps those that have buttons up to date. */
export class NotificationSender {
  constructor(
    private readonly parts: Runtime & { notifications: NotificationStore },
    private readonly baseUrl: string,
  ) {}

  /** Rejects if something is to be tried again. */
  async send(lane: JobData['notifications'], signal: AbortSignal): Promise<void> {
    const failed = new Map<string, BatonError>()
    for (;;) {
      // A send that is cut off may be made twice, so the signal is heeded only between them.
      signal.throwIfAborted()
      const row = await this.parts.notifications.next(lane, [...failed.keys()])
      if (!row) break
      const error = await (row.state === 'owed' ? this.post(row) : this.update(row)).catch((error) =>
        this.noteFailure(row, error),
      )
      if (error && !OF_ADDRESS.includes(error.code)) throw error
      if (error) failed.set(row.address, error)
      await breathe()
    }
    for (const error of failed.values()) throw error
  }

  /** With the settings that are live now: publishing is how a wrong one is mended. */
  private async post(row: Notification): Promise<undefined> {
    const { notifications } = this.parts
    const { projectId, key, address, contentJson } = row
    const [way, approvalId] = [row.way as NotificationWay, row.approvalId ?? undefined]
    const live = (await liveOf(this.parts, projectId))?.live
    const content = contentJson ? readJson<Content>(contentJson) : await this.whileWaiting(row)
    const recipients = live ? recipientsOf(live.document, content?.tone === 'asking' ? 'approvals' : 'alerts') : []
    const isWanted = recipients.some((one) => one.way === way && one.address === address)
    // Why it was not sent in time stays on show.
    if (!live || !isWanted || !content) return void (await notifications.update(row, { state: 'done' }))

    const delivery = { way, address, id: `${projectId} ${key} ${address}`, content, baseUrl: this.baseUrl, approvalId }
    const posted = await this.use(projectId, live.document, (use) => deliver(delivery, use))
    const open = approvalId &&
      posted && { state: 'open', postedJson: postedJsonOf(posted, content), snapshotHash: live.hash }
    await notifications.update(row, { ...DONE, ...open })
    await notifications.forgetFailures(projectId, { way, address })
  }

  private async whileWaiting({ projectId, key, approvalId }: Notification): Promise<Content | undefined> {
    if (!approvalId) return readTakeover(this.parts, projectId, key)
    const item = await readApproval(this.parts, approvalId)
    return item?.approval.endedAt ? undefined : item?.content
  }

  /** Only the app that posted a message can change it. */
  private async update(row: Notification): Promise<undefined> {
    const { notifications, snapshots, values } = this.parts
    const { projectId, approvalId, snapshotHash, postedJson } = row
    const { document } = await values.filled(await snapshots.get(projectId, snapshotHash ?? ''))
    const content = (await readApproval(this.parts, approvalId ?? ''))?.content ?? DELETED
    const posted = readJson<SlackMessageId>(postedJson ?? '')
    const message = { ...posted, ...asSlack(content, this.baseUrl, approvalId ?? undefined) }
    const app = notifyingSlackApp(document) ?? {}
    // It must not hold up new messages for a day, as it would once that app or its channel is gone.
    await this.use(projectId, document, (use) => updateInSlack(app, message, use).catch(markFinal)).catch((error) => {
      const mayPass =
        !(error instanceof BatonError) || /^(unreachable|unavailable|timeout|rate-limited)$/.test(error.code)
      throw mayPass ? error : new BatonError('message-refused', `A message has kept its buttons. ${error.message}`)
    })
    const open = content.tone === 'asking' && { state: 'open', postedJson: postedJsonOf(posted, content) }
    await notifications.update(row, { ...DONE, ...open })
  }

  private use<T>(projectId: string, project: Project, work: (use: ToolUse) => Promise<T>): Promise<T> {
    const signal = AbortSignal.timeout(SEND_SECONDS * 1000)
    return this.parts.toolbox.explore({ project, projectId, draft: false }, { signal }, work).catch((error) => {
      throw signal.aborted ? new BatonError('timeout', `There was no answer within ${SEND_SECONDS} s.`) : error
    })
  }

  /** Returns the error if the message is to be tried again. */
  private async noteFailure(row: Notification, error: unknown): Promise<BatonError | undefined> {
    if (!(error instanceof BatonError)) throw error
    const failingSince = row.failingSince ?? new Date()
    const isGivenUp = FINAL.includes(error.code) || Date.now() - failingSince.getTime() > GIVE_UP_MS
    const [cause] = error.message.split('\n')
    const message =
      error.code === 'outcome-unknown' ? `${cause} The email may have arrived all the same.` : error.message
    const state = isGivenUp ? 'done' : row.state
    await this.parts.notifications.update(row, { state, failingSince, errorJson: writeJson(message) })
    if (!isGivenUp) return error
    this.parts.log.warn({ projectId: row.projectId }, `A notification by ${row.way} was given up: ${message}`)
    return undefined
  }
}
