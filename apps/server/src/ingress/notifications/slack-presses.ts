import { type ButtonPress, escapeSlack, postToSlack } from '@baton/adapters'
import {
  type ApprovalSpan,
  addressesIn,
  admitsApprover,
  BatonError,
  baseUrlOf,
  notifyingSlackApp,
  type Project,
  SLACK_API,
  type SlackTrigger,
  sameData,
  sendsTopic,
} from '@baton/spec'
import { type Actor, describePerson, LOCAL_ACTOR } from '../../access/actor.ts'
import type { Runtime } from '../../runtime/create-runtime.ts'
import { isId } from '../../runtime/log/run-store.ts'
import type { Delivery } from '../triggers/intake.ts'
import { outcomeOf, readApproval } from './content/approval-content.ts'
import type { Choice } from './content/content.ts'
import { liveOf, type NotificationStore } from './notification-store.ts'

type Parts = Runtime & { notifications: NotificationStore }

const ANSWER_MS = 20_000

const refusal = (message: string) => new BatonError('forbidden', message)

const tooLate = (approval: ApprovalSpan) => refusal(`This is no longer waiting. ${outcomeOf(approval)[1]}`)

/** All that vouches for a press. A secret's name means the same in every project. */
const proofOf = ({ mode, botToken, appToken, signingSecret, apiUrl }: SlackTrigger) => ({
  secrets: [botToken, mode === 'events' ? signingSecret : appToken].map((ref) => ref?.secret ?? ''),
  api: baseUrlOf(apiUrl, SLACK_API),
})

/** Slack gives a press to any one of an app's connections, which may be that of another project with the same secrets. */
function takesPressesFrom(project: Project, trigger: SlackTrigger): boolean {
  if (!sendsTopic(project.notifications?.slack ?? {}, 'approvals')) return false
  const app = notifyingSlackApp(project)
  // A trigger with the same bot takes the presses in its place.
  const hearing = Object.values(project.triggers ?? {}).find(
    (other): other is SlackTrigger => other.kind === 'slack' && other.botToken?.secret === app?.botToken?.secret,
  )
  return app !== undefined && sameData(proofOf(hearing ?? app), proofOf(trigger))
}

/** With a server or a workspace of their own, a builder could have the app name anybody as the one who pressed. */
async function isChosenByAdmin({ db, values }: Runtime, trigger: SlackTrigger): Promise<boolean> {
  const { secrets, api } = proofOf(trigger)
  if (api !== SLACK_API && api !== baseUrlOf((await values.all()).SLACK_API_URL)) return false
  return (await db.secret.count({ where: { name: { in: secrets }, ownerId: { not: null } } })) === 0
}

/** Throws unless the person may decide in the project. */
async function actorOf({ access }: Runtime, projectId: string, project: Project, press: ButtonPress): Promise<Actor> {
  const email = press.sender.email?.toLowerCase()
  if (!email) {
    throw refusal(
      'Baton cannot tell who you are. You must belong to this workspace and have a confirmed email address, and the app needs the scope users:read.email.',
    )
  }
  const listed = addressesIn(project.notifications?.slack?.approvers)
  // Without accounts, the list is all that there is.
  if ((listed.length > 0 || !access.hasAccounts) && !listed.includes(email)) {
    throw refusal(
      `${email} is not among those who may decide in Slack. A builder can add you in the project's settings.`,
    )
  }
  if (!access.hasAccounts) return { ...LOCAL_ACTOR, name: describePerson({ name: press.sender.name ?? email, email }) }
  const person = await access.accounts.people.actorByEmail(email)
  if (person && access.may(person, 'decide', projectId)) return person
  throw refusal(
    `${email} is not an approver or a builder of this project in Baton. Ask one of its builders for a role.`,
  )
}

/** Throws with what the person is to be told, unless their press decides. */
async function decide(parts: Parts, trigger: SlackTrigger, press: ButtonPress, decision: Choice): Promise<void> {
  const [id = '', shown = 0] = press.value?.split(' ') ?? []
  const where = { approvalId: id, way: 'slack', key: `approval ${id}` }
  const item = isId(id) ? await readApproval(parts, id) : undefined
  const wasPosted = item && (await parts.db.notification.count({ where: { ...where, projectId: item.projectId } })) > 0
  const document = wasPosted && (await liveOf(parts, item.projectId))?.live.document
  if (!item || !document || !takesPressesFrom(document, trigger)) {
    throw refusal('This approval has been deleted, or can no longer be decided in Slack. Open it in Baton.')
  }
  const { approval, content, projectId } = item
  if (approval.endedAt) throw tooLate(approval)
  const actor = await actorOf(parts, projectId, document, press)
  // Also in local mode, which otherwise cannot tell who decides.
  if (!admitsApprover(approval.approvers, press.sender.email?.toLowerCase())) {
    throw refusal(`Only ${approval.approvers?.join(' or ')} can decide this call.`)
  }
  if (approval.approvers?.length && parts.access.hasAccounts && !(await isChosenByAdmin(parts, trigger))) {
    throw refusal(
      "This call names its approvers, so it can be decided here only if an admin has set the app's secrets and its API URL is Slack's. Open it in Baton.",
    )
  }
  if (decision === 'approve' && Number(shown) !== content.writtenSince) {
    await parts.notifications.queueDue(projectId)
    throw refusal(
      'The customer has written since this was posted, so nothing was approved. Read that in the updated message or in Baton, and decide again.',
    )
  }
  if (!content.choices?.includes(decision)) throw refusal('This call is too long to approve here. Open it in Baton.')
  await parts.approvals.decideAs(actor, id, { decision }, 'Slack').catch(async (error) => {
    const ended = error.code === 'already-decided' ? (await readApproval(parts, id))?.approval : undefined
    throw ended?.endedAt ? tooLate(ended) : error
  })
}

/** Decides an approval for whoever pressed its button, or tells them, and nobody else, why not. */
export async function answerPress(parts: Parts, { trigger, live }: Delivery, press: ButtonPress): Promise<void> {
  const { action, sender, message } = press
  if (trigger.kind !== 'slack' || (action !== 'approve' && action !== 'reject')) return
  try {
    await decide(parts, trigger, press, action)
  } catch (error) {
    if (!(error instanceof BatonError)) throw error
    const { projectId, document: project } = live
    const answer = { channel: message.channel, onlyFor: sender.id, text: escapeSlack(error.message) }
    // Not awaited: Slack wants a press acknowledged within 3 s.
    parts.toolbox
      .explore({ project, projectId, draft: false }, { signal: AbortSignal.timeout(ANSWER_MS) }, (use) =>
        postToSlack(trigger, answer, use),
      )
      .catch(({ message }) => parts.log.warn({ projectId }, `A press in Slack could not be answered: ${message}`))
  }
}
