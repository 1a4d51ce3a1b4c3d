import type { Project } from '../document/project.ts'
import { checkSmtpAccount } from '../email/check-mail-account.ts'
import { isMailAddress } from '../email/mailbox.ts'
import { errorAt, type Path, type Problem } from '../problem.ts'
import { checkGiven, checkShape } from '../triggers/service-settings.ts'
import { slackTriggerKind } from '../triggers/slack/slack-trigger-kind.ts'
import { triggerPath } from '../triggers/trigger-kinds.ts'
import {
  type EmailNotifications,
  firstTrigger,
  hasOwnSlackApp,
  ownSlackApp,
  SLACK_BUTTONS_PATH,
  type SlackNotifications,
  sendsTopic,
  slackButtonsTrigger,
} from './notifications.ts'

/** Each gets an email of their own. */
const MAX_RECIPIENTS = 20

function* checkAddresses(list: string[] = [], at: Path): Generator<Problem> {
  for (const [index, address] of list.entries()) {
    if (isMailAddress(address.trim())) continue
    yield errorAt([...at, index], 'invalid-setting', `"${address}" will not do. Write each as in ada@example.com.`)
  }
}

function* checkSlack(project: Project, slack: SlackNotifications, at: Path): Generator<Problem> {
  yield* checkGiven(slack, at, { channel: 'Enter the channel to post in, as in #approvals or C0123456789.' })
  yield* checkShape(slack.channel, [...at, 'channel'], /^#?[^\s#<>,@/]{1,80}$/, "Write one channel's name or its ID.")
  yield* checkAddresses(slack.approvers, [...at, 'approvers'])
  if (!hasOwnSlackApp(slack) && firstTrigger(project, 'slack')) return
  for (const problem of slackTriggerKind.check?.(ownSlackApp(slack), at) ?? []) {
    // Alerts have no buttons, so Slack has nothing to report.
    if (sendsTopic(slack, 'approvals') || !/\.(appToken|signingSecret)$/.test(problem.path)) yield problem
  }
  if (slackButtonsTrigger(project)?.mode !== 'events') return
  for (const [name, trigger] of Object.entries(project.triggers ?? {})) {
    if (triggerPath(trigger) !== SLACK_BUTTONS_PATH) continue
    const message = `Notifications in Slack use the path ${SLACK_BUTTONS_PATH}. Choose another.`
    yield errorAt(['triggers', name, 'path'], 'duplicate-path', message)
  }
}

function* checkEmail(project: Project, { to = [], smtp }: EmailNotifications, at: Path): Generator<Problem> {
  if (to.length === 0) yield errorAt([...at, 'to'], 'missing-setting', 'Enter the addresses to send to.')
  if (to.length > MAX_RECIPIENTS) {
    const message = `There may be ${MAX_RECIPIENTS} addresses at most. For more people, use a mailing list.`
    yield errorAt([...at, 'to'], 'invalid-setting', message)
  }
  yield* checkAddresses(to, [...at, 'to'])
  if (smtp || !firstTrigger(project, 'email')) yield* checkSmtpAccount(smtp, [...at, 'smtp'])
}

export function* checkNotifications(project: Project): Generator<Problem> {
  const { slack, email } = project.notifications ?? {}
  if (slack) yield* checkSlack(project, slack, ['notifications', 'slack'])
  if (email) yield* checkEmail(project, email, ['notifications', 'email'])
}
