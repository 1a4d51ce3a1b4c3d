import { holdsAny, isLongId, mapLeaves, readJson } from '@baton/spec'

/** A connection's results and a queue's events show a whole number past 2^53 as text, which no reader rounds. */
export function readWithIdsAsText(json: string): unknown {
  const value = readJson(json)
  return holdsAny(value, isLongId) ? mapLeaves(value, (leaf) => (isLongId(leaf) ? leaf.value : leaf)) : value
}
