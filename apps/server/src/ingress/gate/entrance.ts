import {
  type AccessSettings,
  ATTACHMENT_LIMITS,
  type AttachmentLimits,
  BatonError,
  type Trigger,
  triggerKind,
  triggerPath,
} from '@baton/spec'
import { type Customer, customerOf } from '../../runtime/customers/customer-of.ts'
import type { LiveSnapshot } from '../../workspace/versions/version-service.ts'

/** A live trigger that outside callers come through. Its path names its conversations, because a rename keeps that. */
export interface Entrance<T extends Trigger = Trigger> {
  live: LiveSnapshot
  path: string
  trigger: T
  settings: AccessSettings
}

/** Somebody whom the gate has admitted to an entrance. */
export interface Caller<T extends Trigger = Trigger> extends Entrance<T> {
  /** `/p/{project}{path}`. The live document may still have a name that the project has given up. */
  triggerUrl: string
  /** The `caller` of its conversations' address. Empty for the one user of local mode. */
  id: string
  /** Verified claims, which become the read-only `context.user`. */
  user?: Record<string, unknown>
  /** Whether it may send context and variables, and is free of the rate and size limits. */
  trusted: boolean
  /** Whose requests it is counted with: its own or, since a visitor's token costs nothing, those of its address. */
  countedAs: string
  /** The token of a visitor that did not send it as a credential. Such a caller is known again only by a ticket. */
  unsentToken?: string
}

export const addressOf = ({ live, path, id }: Caller, key: string) =>
  ({ projectId: live.projectId, side: 'live', channel: path, caller: id, key }) as const

export const showsSources = ({ trigger }: Caller) => 'showSources' in trigger && trigger.showSources

/** Undefined for an API key, which may speak for many. A caller's `id` alone does not tell two sites' users apart. */
export function customerOfCaller(caller: Pick<Caller, 'live' | 'path' | 'id' | 'user'>): Customer | undefined {
  const { live, path, id, user } = caller
  const place = { projectId: live.projectId, side: 'live', channel: path, caller: id } as const
  return customerOf(live.document, place, { context: { user }, signedIn: true })
}

/**
 * An id as it is handed to a protocol's client. Those do not send a visitor's token back, so it travels in the id,
 * which `gate.redeem` reads.
 */
export const ticketFor = ({ unsentToken }: Caller, id: string): string => (unsentToken ? `${id}.${unsentToken}` : id)

/** Undefined for a caller that may not attach files. */
export function attachmentLimitsOf({ trusted, settings }: Caller): AttachmentLimits | undefined {
  if (trusted) return ATTACHMENT_LIMITS.trusted
  return settings.allowAttachments ? ATTACHMENT_LIMITS.outside : undefined
}

export function assertMayAttach(caller: Caller): void {
  if (attachmentLimitsOf(caller)) return
  throw new BatonError('forbidden', 'This agent does not take files. Send text, or ask its owner to allow attachments.')
}

export const entrancesOf = (live: LiveSnapshot): Entrance[] =>
  Object.values(live.document.triggers ?? {}).flatMap((trigger) => {
    const path = triggerPath(trigger)
    const settings = triggerKind(trigger).access?.(trigger)
    return path && settings ? { live, path, trigger, settings } : []
  })
