import { own } from '../own.ts'
import type { Trigger } from '../triggers/index.ts'
import { SHARED_CHOICES, type TriggerKind } from '../triggers/trigger-kind.ts'
import { triggerKind } from '../triggers/trigger-kinds.ts'
import type { Change } from './change.ts'
import { diffFields } from './diff-values.ts'

/** The keys that several kinds share, where their form calls them something else than their own words. */
const SHARED_LABELS = {
  apiUrl: 'API URL',
  approvers: 'Who Approves',
  origins: 'Allowed Sites',
  path: 'Service Path',
  senders: 'Allowed Senders',
}

function inFormWords(change: Change, { labels, choices }: TriggerKind<Trigger>): Change {
  const worded = { ...change, label: own<string>({ ...SHARED_LABELS, ...labels }, change.key) ?? change.label }
  for (const side of ['before', 'after'] as const) {
    const choice = own(own<Record<string, string>>({ ...SHARED_CHOICES, ...choices }, change.key), change[side] ?? '')
    if (choice) worded[side] = choice
  }
  return worded
}

/** A setting that leaves its default, or goes back to it, is a change from one value to another. */
export function diffTriggers(before: Trigger | undefined, after: Trigger | undefined): Change[] {
  const defaults = after && before?.kind === after.kind ? triggerKind(after).defaults : {}
  const trigger = after ?? before
  const changes = diffFields({ ...defaults, ...before }, { ...defaults, ...after })
  return trigger ? changes.map((change) => inFormWords(change, triggerKind(trigger))) : changes
}
