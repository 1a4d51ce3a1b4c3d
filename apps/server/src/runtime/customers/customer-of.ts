import {
  type CustomerProfile,
  isJsonNumber,
  isRecord,
  type NewEvent,
  type Project,
  triggerKind,
  triggerOfChannel,
  writeJson,
} from '@baton/spec'
import { sha256 } from '../../platform/sha256.ts'
import type { ConversationAddress } from '../log/conversation-address.ts'

export interface Customer {
  id: string
  profile: CustomerProfile
}

type Place = Pick<ConversationAddress, 'projectId' | 'side' | 'channel' | 'caller'>

const VISITOR = 'visitor:'

/** Stands before the address of a mail's sender who is not proven. */
const UNVERIFIED = 'unverified:'

const MAX_CHARS = 300

const asText = (value: unknown) => (typeof value === 'string' ? value : isJsonNumber(value) ? String(value) : undefined)

export const customerIdOf = (projectId: string, kind: CustomerProfile['kind'], realm: string, id: string): string =>
  sha256(writeJson([projectId, kind, realm, id]))

/** Within its realm an id means one person. Two sites may both have a user 1, and each signs with its own secret. */
function realmOf(document: Project, { channel, caller }: Place, signedIn: boolean): [CustomerProfile['kind'], string] {
  const trigger = triggerOfChannel(document, channel)
  const settings = trigger && triggerKind(trigger).access?.(trigger)
  if (!signedIn) return ['api', '']
  if (caller === channel) return ['channel', channel]
  return settings?.access === 'token' ? ['site', settings.tokenSecret?.secret ?? ''] : ['member', '']
}

/** Who wrote the message that a live run answers, if anything says so. */
export function customerOf(
  document: Project,
  place: Place,
  created: Pick<NewEvent<'run.created'>, 'context' | 'signedIn'>,
): Customer | undefined {
  if (place.side !== 'live') return undefined
  const identified = (realm: string, id: string, profile: CustomerProfile) => ({
    id: customerIdOf(place.projectId, profile.kind, realm, id),
    profile,
  })
  if (place.caller.startsWith(VISITOR)) {
    const id = place.caller.slice(VISITOR.length)
    return identified('', id, { kind: 'visitor', id, isVerified: false })
  }
  const user = created.context?.user
  const id = isRecord(user) && asText(user.sub ?? user.id ?? user.email)
  if (!id) return undefined
  const signedIn = created.signedIn === true
  const [kind, realm] = realmOf(document, place, signedIn)
  const isUnproven = kind === 'channel' && id.startsWith(UNVERIFIED)
  const address = isUnproven ? id.slice(UNVERIFIED.length) : user.email
  const [name, email, phone] = [user.name, address, user.phone].map((value) => asText(value)?.slice(0, MAX_CHARS))
  const isVerified = signedIn && !isUnproven
  return identified(realm, id, { kind, id: id.slice(0, MAX_CHARS), name, email, phone, isVerified })
}
