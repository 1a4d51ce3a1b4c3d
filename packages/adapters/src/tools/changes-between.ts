import { isDeepStrictEqual } from 'node:util'
import { BatonError, byteLength, LIMITS, own, type ToolWrites, writeJson } from '@baton/spec'

type Context = Record<string, unknown>

/** What code has done to its copy of the context. */
export function changesBetween(before: Context, after: Context): ToolWrites['context'] {
  if (byteLength(writeJson(after)) > LIMITS.messageBytes) {
    throw new BatonError('too-large', 'The code ran, but made the context larger than its limit of 1 MB.')
  }
  const changed = Object.entries(after).filter(([key, value]) => !isDeepStrictEqual(own(before, key), value))
  const removed = Object.keys(before).filter((key) => !Object.hasOwn(after, key))
  return changed.length + removed.length > 0 ? { set: Object.fromEntries(changed), removed } : undefined
}
