/** What the rest of Baton knows about one kind of trigger. */
export interface TriggerKind<T> {
  /** Own keys, with the value that leaving them out means. */
  defaults: Partial<T>
  /** Where the trigger is served below `/p/{project}`, if it has an address. */
  path(trigger: T): string | undefined
}
