import { randomBytes, randomUUID } from 'node:crypto'
import type { OutboundClient } from '@baton/adapters'
import { BatonError, toPendingApproval, writeJson } from '@baton/spec'
import { Webhook } from 'standardwebhooks'
import type { Db } from '../../platform/database/database.ts'
import type { SettingStore, Settings } from '../../workspace/settings/setting-store.ts'
import { inboxPath, type TakeoverInbox, type TakeoverItem } from '../takeovers/takeover-inbox.ts'
import type { ApprovalInbox, InboxItem } from './approval-inbox.ts'

const TIMEOUT_MS = 10_000
/** With the queue's pauses between them, these take about three hours. */
const RETRIES = 12

/** What chat tools would make a mention, a link or markup of. */
const MARKUP = /[<>@[\]`*_~|\\&]|:\/\/|\.\p{L}/u

type Target = Settings['approvalWebhook']

function announcement(
  { approval, runId, project, version, conversationId, approvers }: InboxItem,
  { linkBase }: Target,
) {
  const url = `${linkBase}/approvals/${approval.approvalId}`
  const draft = version === null
  const { startedAt: requestedAt, expiresAt, summary } = approval
  const headline = summary && !MARKUP.test(summary) ? `${summary} · ` : ''
  return {
    type: 'approval.requested',
    // For chat tools, which show this field. A summary is left out if a model's text in it could become their markup.
    text: `${headline}${[...approval.agentPath, approval.name].join(' → ')} needs approval in ${project}${draft ? ' (draft)' : ''}: ${url}`,
    url,
    approval: {
      ...toPendingApproval(runId, approval, `${linkBase}/api/v1`),
      project,
      draft,
      runId,
      conversationId,
      approvers,
      requestedAt,
      expiresAt,
    },
  }
}

function takeoverAnnouncement(item: TakeoverItem, runId: string, { linkBase }: Target) {
  const { project, isDraft: draft, key: conversationId, summary, askedAt: requestedAt, expiresAt } = item
  const url = linkBase + inboxPath(item)
  return {
    type: 'takeover.requested',
    text: `A person is needed in ${project}${draft ? ' (draft)' : ''}: ${url}`,
    url,
    takeover: { project, draft, runId, conversationId, summary, requestedAt, expiresAt },
  }
}

/** Announces each new approval and each request for a person, at least once, signed as Standard Webhooks prescribes. */
export class ApprovalWebhook {
  constructor(
    private readonly parts: {
      db: Db
      settings: SettingStore
      inbox: ApprovalInbox
      takeoverInbox: TakeoverInbox
      outbound: OutboundClient
    },
  ) {}

  /** All of it that the browser may see. */
  async describe() {
    const { settings } = this.parts
    const target = await settings.get('approvalWebhook')
    if (!target) return null
    return { origin: new URL(target.url).origin, failure: (await settings.get('approvalWebhookFailure')) ?? null }
  }

  /** Returns the new signing secret, which cannot be read again. */
  async configure(url: string, linkBase: string): Promise<string> {
    const signingSecret = `whsec_${randomBytes(32).toString('base64')}`
    await this.parts.settings.set('approvalWebhook', { url, linkBase, signingSecret })
    await this.parts.settings.set('approvalWebhookFailure', undefined)
    return signingSecret
  }

  remove(): Promise<void> {
    return this.parts.settings.set('approvalWebhook', undefined)
  }

  async sendTest(): Promise<void> {
    const target = await this.parts.settings.get('approvalWebhook')
    if (!target) throw new BatonError('not-found', 'No webhook is set up. Save its URL first.')
    const url = `${target.linkBase}/approvals`
    const fault = await this.post(target, randomUUID(), {
      type: 'test',
      text: `Baton will announce approvals here: ${url}`,
      url,
    })
    if (fault) throw new BatonError('webhook-failed', fault)
  }

  /** Rejects if it is to be tried again. */
  async announce(id: string, retries: number, signal: AbortSignal): Promise<void> {
    const { db, settings, inbox } = this.parts
    const where = { id, unannounced: true }
    const target = (await db.approval.count({ where })) > 0 && (await settings.get('approvalWebhook'))
    if (target) {
      const item = await inbox.item(id)
      const isOutdated = retries > 0 && item.approval.status !== 'waiting'
      const fault = !isOutdated && (await this.post(target, id, announcement(item, target), signal))
      if (fault && retries < RETRIES) throw new Error(fault)
    }
    await db.approval.updateMany({ where, data: { unannounced: false } })
  }

  /** Like `announce`. */
  async announceTakeover(conversationId: string, retries: number, signal: AbortSignal): Promise<void> {
    const { db, settings, takeoverInbox } = this.parts
    const row = await db.takeover.findFirst({ where: { conversationId, unannounced: true } })
    if (!row?.runId) return
    const { runId } = row
    const target = await settings.get('approvalWebhook')
    if (target) {
      const fault = await this.post(
        target,
        runId,
        takeoverAnnouncement(await takeoverInbox.item(row), runId, target),
        signal,
      )
      if (fault && retries < RETRIES) throw new Error(fault)
    }
    await db.takeover.updateMany({ where: { conversationId, runId }, data: { unannounced: false } })
  }

  /** Returns what went wrong, if anything did, and keeps that for Settings to show. */
  private async post(target: Target, id: string, payload: object, stop?: AbortSignal): Promise<string | undefined> {
    const { origin } = new URL(target.url)
    const body = writeJson(payload)
    const now = new Date()
    const headers = {
      'content-type': 'application/json',
      'webhook-id': id,
      'webhook-timestamp': String(Math.floor(now.getTime() / 1000)),
      'webhook-signature': new Webhook(target.signingSecret).sign(id, now, body),
    }
    const timeout = AbortSignal.timeout(TIMEOUT_MS)
    let message: string | undefined
    try {
      const signal = AbortSignal.any(stop ? [timeout, stop] : [timeout])
      const response = await this.parts.outbound.fetch(target.url, { method: 'POST', headers, body, signal })
      await response.body?.cancel()
      if (!response.ok) message = `${origin} answered with status ${response.status}. Check the webhook's URL.`
    } catch (error) {
      if (stop?.aborted) return 'Baton is stopping.'
      if (error instanceof BatonError) message = error.message
      else if (timeout.aborted) message = `${origin} did not answer within ${TIMEOUT_MS / 1000} s.`
      else message = `${origin} cannot be reached. Check the webhook's URL, and that its server runs.`
    }
    await this.parts.settings.set('approvalWebhookFailure', message ? { at: now.toISOString(), message } : undefined)
    return message
  }
}
