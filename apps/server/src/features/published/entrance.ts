import { type AccessSettings, type Trigger, triggerKind, triggerPath } from '@baton/spec'
import type { LiveSnapshot } from '../versions/version-service.ts'

/** A live trigger that outside callers come through. Its path names its conversations, because a rename keeps that. */
export interface Entrance<T extends Trigger = Trigger> {
  live: LiveSnapshot
  path: string
  trigger: T
  settings: AccessSettings
}

/** Somebody whom the gate has admitted to an entrance. */
export interface Caller<T extends Trigger = Trigger> extends Entrance<T> {
  /** The `caller` of its conversations' address. Empty for the one user of local mode. */
  id: string
  /** Verified claims, which become the read-only `context.user`. */
  user?: Record<string, unknown>
  /** Whether it may send context and variables, and is free of the rate and size limits. */
  trusted: boolean
  /** Whose requests it is counted with: its own or, since a visitor's token costs nothing, those of its address. */
  countedAs: string
}

export const entrancesOf = (live: LiveSnapshot): Entrance[] =>
  Object.values(live.document.triggers ?? {}).flatMap((trigger) => {
    const path = triggerPath(trigger)
    const settings = triggerKind(trigger).access?.(trigger)
    return path && settings ? { live, path, trigger, settings } : []
  })
