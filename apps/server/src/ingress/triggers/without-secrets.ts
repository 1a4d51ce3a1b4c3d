import type { Arrival, ToolUse } from '@baton/adapters'
import { isTooDeep, LIMITS } from '@baton/spec'

/** Masks what a run or the builder will see. What routes a reply stays, since a chat's id may well be kept as a secret too. */
export function withoutSecrets(arrival: Arrival, { secrets }: ToolUse): Arrival {
  switch (arrival.type) {
    case 'message':
      return { ...arrival, text: secrets.mask(arrival.text) }
    case 'fault':
      return { ...arrival, reason: secrets.mask(arrival.reason) }
    case 'event':
      return isTooDeep(arrival.event)
        ? { type: 'fault', key: arrival.key, reason: `An event was nested more than ${LIMITS.nesting} levels deep.` }
        : { ...arrival, event: secrets.mask(arrival.event) }
  }
}
