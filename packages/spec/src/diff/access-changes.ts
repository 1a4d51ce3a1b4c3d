import type { Project } from '../document/project.ts'
import { type Notifications, type NotificationTopic, sendsTopic } from '../notifications/notifications.ts'
import { originsOf } from '../triggers/access.ts'
import { isSigned } from '../triggers/http/http-trigger.ts'
import { DEFAULT_SIGNER, SIGNERS } from '../triggers/http/http-trigger-kind.ts'
import type { Trigger } from '../triggers/index.ts'
import { triggerKind, triggerPath, triggerSource } from '../triggers/trigger-kinds.ts'
import { valueNameOf } from '../values/value-ref.ts'
import { pairUp } from './pair-up.ts'
import { weakenedGuardrails } from './weakened-guardrails.ts'

type Named = [name: string, trigger: Trigger]

const CALLERS = {
  key: 'programs with an API key',
  member: 'members of this project',
  public: 'anyone',
}

const listed = (items: unknown[]): string => [...new Set(items.map(String))].sort().join(', ')

/** Who gets in through a trigger. Undefined for one that nobody calls, such as a schedule. */
function callersOf(trigger: Trigger): string | undefined {
  if (isSigned(trigger)) {
    return `${SIGNERS[trigger.signedBy ?? DEFAULT_SIGNER]} requests that are signed with ${trigger.signingSecret?.secret}`
  }
  const kind = triggerKind(trigger)
  const settings = kind.access?.(trigger)
  if (settings) {
    const { access = 'key', tokenSecret } = settings
    return access === 'token' ? `users of your site with a token signed by ${tokenSecret?.secret}` : CALLERS[access]
  }
  if (!kind.source) return undefined
  if (!kind.converses) return `whoever can send events to ${kind.source.of(trigger)}`
  return 'senders' in trigger && trigger.senders?.length ? `only ${listed(trigger.senders)}` : 'anyone'
}

const sitesOf = (trigger: Trigger): string => {
  const settings = triggerKind(trigger).access?.(trigger) ?? {}
  const sites = [...originsOf(settings), ...(settings.origins ?? []).filter(valueNameOf)]
  return sites.includes('*') ? 'any site' : listed(sites) || 'no other site'
}

const approversOf = (trigger: Trigger): string =>
  'approvers' in trigger && trigger.approvers === 'caller' ? 'the caller' : 'your team'

const ALL_CALLERS = 'all its callers'

function attachersOf(trigger: Trigger): string {
  if (isSigned(trigger)) return 'nobody'
  const settings = triggerKind(trigger).access?.(trigger)
  if (!settings) return 'allowAttachments' in trigger && trigger.allowAttachments ? ALL_CALLERS : 'nobody'
  const { access = 'key', allowAttachments } = settings
  return allowAttachments && access !== 'key' ? ALL_CALLERS : CALLERS.key
}

function* changesOf(before: Trigger, [name, after]: Named): Generator<string> {
  const aspects: [string, (trigger: Trigger) => string | undefined][] = [
    ['will be open to', callersOf],
    ['will lead to the agent', ({ agent }) => agent],
    ['can be used from', sitesOf],
    ['will ask for approvals from', approversOf],
    ['will take files from', attachersOf],
  ]
  for (const [words, of] of aspects) {
    if (of(before) !== of(after)) yield `${name} ${words} ${of(after)} (until now: ${of(before)}).`
  }
}

const placeOf = (trigger: Trigger) => triggerSource(trigger) ?? triggerPath(trigger)

const asking = <Way extends { only?: NotificationTopic }>(way?: Way) =>
  way && sendsTopic(way, 'approvals') ? way : undefined

const readersOf = ({ slack, email }: Notifications = {}) =>
  listed([asking(slack)?.channel ?? [], asking(email)?.to ?? []].flat()) || 'nobody'

const pressersOf = ({ slack }: Notifications = {}) =>
  asking(slack) ? listed(slack?.approvers ?? []) || 'members with the role' : 'nobody'

/** Who is sent the calls that wait, with their arguments, and who may decide them in Slack. */
function* notificationChanges(before: Notifications | undefined, after: Notifications | undefined): Generator<string> {
  const aspects = { 'Approvals will be sent to': readersOf, 'In Slack, approvals can be decided by': pressersOf }
  for (const [words, of] of Object.entries(aspects)) {
    if (of(before) !== of(after)) yield `${words} ${of(after)} (until now: ${of(before)}).`
  }
}

/** How making `after` live changes who can reach the project, and what its guardrails let through, as sentences. */
export function accessChanges(before: Project | undefined, after: Project): string[] {
  const waysIn = (project: Project | undefined) =>
    Object.entries(project?.triggers ?? {}).filter(([, trigger]) => callersOf(trigger))
  const [older, newer] = [waysIn(before), waysIn(after)]
  const pairs = pairUp(
    newer,
    older,
    ([, a], [, b]) => a.kind === b.kind && placeOf(a) === placeOf(b),
    ([name, a], [formerName, b]) => a.kind === b.kind && name === formerName,
  )
  const kept = new Set(pairs.values())
  return [
    ...newer.flatMap((named) => {
      const [name, trigger] = named
      const earlier = pairs.get(named)
      if (earlier) return [...changesOf(earlier[1], named)]
      const callers = callersOf(trigger)
      // Who has a key was let in when the key was made.
      if (callers === CALLERS.key) return []
      const approves = approversOf(trigger) === 'the caller' ? ', and will ask for approvals from the caller' : ''
      const attaches = attachersOf(trigger) === ALL_CALLERS ? ' Its callers can attach files.' : ''
      return `${name} is new. It will be open to ${callers}${approves}.${attaches}`
    }),
    ...older.flatMap((named) =>
      kept.has(named) ? [] : `${named[0]} will close (until now open to: ${callersOf(named[1])}).`,
    ),
    ...notificationChanges(before?.notifications, after.notifications),
    ...weakenedGuardrails(before?.guardrails, after.guardrails),
  ]
}
