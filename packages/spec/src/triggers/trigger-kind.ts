import type { Path, Problem } from '../problem.ts'
import type { AccessSettings } from './access.ts'
import type { Schedule } from './schedule/schedule.ts'

/** What the rest of Baton knows about one kind of trigger. */
export interface TriggerKind<T> {
  /** Own keys, with the value that leaving them out means. */
  defaults: Partial<T>
  /** The keys that its form calls something else than their own words, and the words for their values. */
  labels?: Record<string, string>
  choices?: Record<string, Record<string, string>>
  /** Set if a person sends it one message after another, so that its agent needs memory. */
  converses?: true
  /** For a channel that cannot always prove who wrote: whether, as it is set, it ever can. */
  verifiesSenders?(trigger: T): boolean
  /** Set if its service takes a reply only for so long after the customer's last message. */
  replyWindowHours?: number
  /** Where the trigger is served below `/p/{project}`, if it has an address. */
  path(trigger: T): string | undefined
  /** What follows its path in the addresses that it takes a POST at. */
  postEndings?: string[]
  /** Who may call it there. Only a trigger that the gate admits callers to has that. */
  access?(trigger: T): AccessSettings | undefined
  /** Set if Baton connects to a service for it: what it listens to there, and the key that mainly says so. */
  source?: { key: string; of(trigger: T): string | undefined }
  /** The keys that may name a secret which, as the trigger is set, nothing reads. */
  idleSecrets?(trigger: T): string[]
  /** Set if it fills a `task` with an event. `fields` are the event's, where they are known beforehand. */
  event?: { defaultTask: string; fields?: readonly string[] }
  /** Set if it starts runs by the clock. */
  timing?(trigger: T): Schedule
  /** The mistakes in its own keys. `at` leads to the trigger. */
  check?(trigger: T, at: Path): Iterable<Problem>
}

/** The words for the values of the keys that several kinds share. */
export const SHARED_CHOICES = {
  access: {
    key: 'Programs with an API key',
    token: 'Signed-in users of your site',
    member: 'Members of this project',
    public: 'Anyone',
    signed: 'A service that signs its webhooks',
  },
  approvers: { inbox: 'Your team, in the inbox', caller: 'The caller' },
}
