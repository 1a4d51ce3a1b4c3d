import { ellipsize, visible } from '@baton/spec'
import type { Runtime } from '../../../runtime/create-runtime.ts'
import { inboxPath } from '../../../runtime/takeovers/takeover-inbox.ts'
import { cameThrough, customerOf } from './approval-content.ts'
import { type Content, momentIn } from './content.ts'

const SUMMARY_CHARS = 1_000

/** The notification that tells of the takeover which this run asked for. Its text is read when it is sent. */
export const takeoverKey = (runId: string): string => `takeover ${runId}`

/** Undefined once somebody has taken the conversation, or if it is gone. */
export async function readTakeover({ db, takeoverInbox, store }: Runtime, projectId: string, key: string) {
  const runId = key.slice(takeoverKey('').length)
  const row = await db.takeover.findFirst({ where: { projectId, runId, holderId: null } })
  const run = row && (await db.run.findUnique({ where: { id: runId } }))
  if (!run) return undefined
  const { project, channel, customer, summary = '', expiresAt } = await takeoverInbox.item(row)
  const document = await store.document(run)
  const note = expiresAt
    ? `If nobody takes over by ${momentIn(document.timeZone, expiresAt)}, the customer is told so, and the agent is back.`
    : 'Nobody came in time, and the agent is back. You can still follow up.'
  return {
    tone: 'asking',
    title: `A person is needed in ${project}`,
    lead: `An agent asks for a person to take over a conversation. It came through ${cameThrough(document, channel)}.`,
    fields: [
      { label: 'Summary', value: visible(ellipsize(summary.trim() || '…', SUMMARY_CHARS)) },
      ...customerOf(customer?.isVerified && customer),
    ],
    notes: [note],
    link: { label: 'Open in Baton', path: inboxPath(row) },
  } satisfies Content
}
