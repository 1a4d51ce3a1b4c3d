import { own } from '../own.ts'
import { type Trigger, triggerKind } from '../triggers/index.ts'
import type { Change } from './change.ts'
import { diffFields } from './diff-values.ts'

/** The keys that a trigger's form calls something else than their own words. */
const LABELS: Record<string, string> = {
  apiUrl: 'API URL',
  approvers: 'Who Approves',
  caCertificate: 'CA Certificate',
  clientId: 'Consumer Key',
  clientSecret: 'Consumer Secret',
  cron: 'Cron Expression',
  from: 'Start With',
  groupId: 'Consumer Group',
  mechanism: 'SASL Mechanism',
  origins: 'Allowed Sites',
  path: 'Service Path',
  senders: 'Allowed Senders',
  serviceAccount: 'Service Account Key',
  title: 'Page Title',
  tls: 'Use TLS',
  token: 'Bot Token',
  url: 'My Domain URL',
}

const CHOICES: Record<string, Record<string, string>> = {
  access: {
    key: 'Programs with an API key',
    token: 'Signed-in users of your site',
    member: 'Members of this project',
    public: 'Anyone',
  },
  approvers: { inbox: 'Your team, in the inbox', caller: 'The caller' },
  from: { latest: 'New records', earliest: 'The oldest record' },
  mode: { polling: 'Polling', webhook: 'Webhook' },
}

function inFormWords(change: Change): Change {
  const worded = { ...change, label: own(LABELS, change.key) ?? change.label }
  for (const side of ['before', 'after'] as const) {
    const choice = own(own(CHOICES, change.key), change[side] ?? '')
    if (choice) worded[side] = choice
  }
  return worded
}

/** A setting that leaves its default, or goes back to it, is a change from one value to another. */
export function diffTriggers(before: Trigger | undefined, after: Trigger | undefined): Change[] {
  const defaults = after && before?.kind === after.kind ? triggerKind(after).defaults : {}
  return diffFields({ ...defaults, ...before }, { ...defaults, ...after }).map(inFormWords)
}
