import type { AccessSettings } from './access.ts'

/** What the rest of Baton knows about one kind of trigger. */
export interface TriggerKind<T> {
  /** Own keys, with the value that leaving them out means. */
  defaults: Partial<T>
  /** Set if a person sends it one message after another, so that its agent needs memory. */
  converses?: true
  /** Where the trigger is served below `/p/{project}`, if it has an address. */
  path(trigger: T): string | undefined
  /** Who may call it there. Every kind that the gate admits callers to has this. */
  access?(trigger: T): AccessSettings
}
