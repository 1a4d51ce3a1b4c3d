import {
  type ApprovalSpan,
  BatonError,
  channelOf,
  ellipsize,
  isRecord,
  labelledArguments,
  nameInWords,
  oneLine,
  type Project,
  readEvent,
  titleOf,
  valueInWords,
} from '@baton/spec'
import type { InboxItem } from '../../../runtime/approvals/approval-inbox.ts'
import type { Runtime } from '../../../runtime/create-runtime.ts'
import { type Content, counted, type Field, momentIn } from './content.ts'

/** A message shows a call whole only within these, which also keep it inside Slack's limits. */
const MAX_CHARS = 2_500
const MAX_FIELDS = 20
/** Of a call that is not shown whole. */
const PREVIEW = { fields: 8, chars: 200 }
const NAME_CHARS = 100

export const DELETED: Content = { tone: 'over', title: 'Withdrawn', lead: 'The run that asked has been deleted.' }

const nameOf = (text: string) => ellipsize(oneLine(text), NAME_CHARS)

/** A longer summary would be cut in a title, so it is a field too. */
const TITLE_CHARS = 110

function callOf(
  { summary = '', inputs, parameters, arguments: asked, decision, files = [] }: ApprovalSpan,
  since: string[],
) {
  const listed = files.map(({ name, size }) => `${oneLine(name)} (${Math.ceil(size / 1000)} kB)`)
  const all = [
    ...since.map((text) => ({ label: 'Written since by the customer', value: valueInWords(text) })),
    ...(summary.length > TITLE_CHARS ? [{ label: 'Summary', value: summary }] : []),
    ...labelledArguments(inputs).map(({ label, value }) => ({ label: `${label} (bound)`, value })),
    ...labelledArguments(decision?.arguments ?? asked, parameters),
    ...(listed.length > 0 ? [{ label: 'Files', value: listed.join('\n') }] : []),
  ]
  const chars = all.reduce((sum, { label, value }) => sum + label.length + value.length, 0)
  if (chars <= MAX_CHARS && all.length <= MAX_FIELDS) return { fields: all, isWhole: true }
  const cut = ({ label, value }: Field) => ({ label: nameOf(label), value: ellipsize(value, PREVIEW.chars) })
  return { fields: all.slice(0, PREVIEW.fields).map(cut), isWhole: false }
}

/** How an approval has ended, as a word and a sentence. */
export function outcomeOf({ decision }: ApprovalSpan): [string, string] {
  if (!decision) return ['Withdrawn', 'The call ended before anybody decided.']
  if (decision.by === 'time-out') return ['Timed out', 'Nobody decided in time, so it was rejected.']
  const approved = decision.arguments === undefined ? 'Approved' : 'Approved with changes'
  const word = decision.decision === 'approve' ? approved : 'Rejected'
  return [word, `${word} by ${ellipsize(oneLine(decision.by), 400)}.`]
}

export function cameThrough({ triggers = {} }: Project, channel: string): string {
  const found = Object.entries(triggers).find(
    ([name, trigger]) => channel === channelOf(trigger) || channel === `schedule:${name}`,
  )
  return found ? `the trigger ${nameInWords(found[0])}` : 'the API'
}

/** Only one whom Baton or the chat service has verified. A caller can put anybody into a context. */
export function customerOf(user: unknown): Field[] {
  const known = isRecord(user) ? [user.name, user.email ?? user.phone ?? user.username ?? user.id] : []
  const words = known.flatMap((part) => (part ? nameOf(String(part)) : []))
  return words.length > 0 ? [{ label: 'Asked for by the customer', value: words.join(', ') }] : []
}

/** `since` is what the customer has written while it waits. */
export function approvalContent(item: InboxItem, document: Project, user: unknown, since: string[] = []): Content {
  const { approval, project, channel } = item
  const { approvalId, expiresAt, approvers, earlier, endedAt } = approval
  const { fields, isWhole } = callOf(approval, since)
  const agents = (approval.agentTitles ?? approval.agentPath).map(nameOf)
  const forWhom = agents.length > 1 ? `, working for ${agents[0]},` : ''
  const tool = nameOf(titleOf(approval))
  const headline = approval.summary
    ? `${ellipsize(approval.summary, TITLE_CHARS)} · ${project}`
    : `${tool} in ${project}`
  const common = {
    fields: [...fields, ...customerOf(user)],
    link: { label: 'Open in Baton', path: `/approvals/${approvalId}` },
  }
  const call = `to run ${tool}. The request came through ${cameThrough(document, channel)}.`
  if (endedAt) {
    const [word, sentence] = outcomeOf(approval)
    const notes = [
      `${agents.at(-1)}${forWhom} asked ${call}`,
      ...(isWhole ? [] : ['Only a part of the call is shown.']),
    ]
    return { ...common, tone: 'over', title: `${word}: ${headline}`, lead: sentence, notes }
  }
  const notes = [
    !isWhole && 'This call is too long to show whole. To approve it, open it in Baton.',
    earlier && `This tool has been called already in this conversation: ${counted(earlier.length, 'time')}.`,
    approval.condition?.fault && 'The condition for asking could not be evaluated.',
    approval.simulated && 'Dry run made up these arguments, but the call is real.',
    approvers && ellipsize(oneLine(`Only ${approvers.join(' or ')} can decide.`), 400),
    expiresAt && `If nobody decides by ${momentIn(document.timeZone, expiresAt)}, it is rejected.`,
  ]
  return {
    ...common,
    tone: 'asking',
    title: `Approval needed: ${headline}`,
    lead: `${agents.at(-1)}${forWhom} asks ${call}`,
    notes: notes.flatMap((note) => note || []),
    choices: isWhole ? ['approve', 'reject'] : ['reject'],
  }
}

/** Undefined if its run has been deleted. */
export async function readApproval({ db, inbox, snapshots, values }: Runtime, id: string) {
  const include = { events: { where: { seq: 1 } } }
  const run = await db.run.findFirst({ where: { approvals: { some: { id } } }, include })
  if (!run?.events[0]) return undefined
  const item = await inbox.item(id).catch((error) => {
    if (!(error instanceof BatonError)) throw error
  })
  const created = readEvent(run.events[0].eventJson)
  const user = created.type === 'run.created' && created.signedIn && created.context?.user
  const { document } = await values.filled(await snapshots.get(run.projectId, run.snapshotHash))
  if (!item) return undefined
  // Counted first, so that it never includes a message that is not shown.
  const { conversationId, position } = run
  const writtenSince = await db.run.count({ where: { conversationId, position: { gt: position } } })
  const later = item.approval.endedAt ? [] : (await inbox.circumstances(run.id)).writtenSince
  const since = later.map(({ message, attachments = [] }) =>
    [message, ...attachments.map(({ name }) => `(attached ${name})`)].filter(Boolean).join(' '),
  )
  return { ...item, content: { ...approvalContent(item, document, user, since), writtenSince } }
}
