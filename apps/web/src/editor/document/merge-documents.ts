import { ENTRY_SECTIONS, isRecord, own, type Project, sameData } from '@baton/spec'
import { isSameWriting } from './is-same-writing.ts'

/** A field that both sides changed. Undefined stands for "removed". */
export interface Conflict {
  path: string[]
  mine: unknown
  theirs: unknown
}

/** Their order, with each key that only I have after the key that it follows on my side. */
function mergeKeys(mine: string[], theirs: string[]): string[] {
  const shared = new Set(theirs)
  const followers = new Map<string | undefined, string[]>()
  let anchor: string | undefined
  for (const key of mine) {
    if (shared.has(key)) anchor = key
    else followers.set(anchor, [...(followers.get(anchor) ?? []), key])
  }
  return [...(followers.get(undefined) ?? []), ...theirs.flatMap((key) => [key, ...(followers.get(key) ?? [])])]
}

const SECTIONS = new Set([...ENTRY_SECTIONS, 'tests', 'dismissed', 'limits', 'notes', 'layout'])
const NESTED_SECTIONS = new Set(['tools', 'params', 'model', 'operations', 'files'])

/** A record that only groups its entries: to be absent is to be empty, and both sides may start it at once. */
function isSection([top = '', ...rest]: string[]): boolean {
  if (rest.length === 0) return SECTIONS.has(top)
  return top === 'layout' ? rest.length === 1 : rest.length === 2 && NESTED_SECTIONS.has(rest[1] ?? '')
}

function mergeValue(path: string[], base: unknown, mine: unknown, theirs: unknown, conflicts: Conflict[]): unknown {
  // Mine comes first where they agree, so that what did not change stays the same object and is not rendered again.
  if (isSameWriting(base, theirs) || isSameWriting(mine, theirs)) return mine
  if (sameData(base, mine) || sameData(mine, theirs)) return theirs
  if (sameData(base, theirs)) return mine

  const section = isSection(path)
  const [from, a, b] = [base, mine, theirs].map((value) => (section ? (value ?? {}) : value))
  const isPosition = path[0] === 'layout' && !section
  // Fields of two different kinds, or of two things that only share a name, would make a hybrid that neither side wrote.
  if (isRecord(from) && isRecord(a) && isRecord(b) && !isPosition && (section || a.kind === b.kind)) {
    const entries = mergeKeys(Object.keys(a), Object.keys(b))
      .map((key) => [key, mergeValue([...path, key], own(from, key), own(a, key), own(b, key), conflicts)])
      .filter(([, value]) => value !== undefined)
    return section && entries.length === 0 ? undefined : Object.fromEntries(entries)
  }
  if (!isPosition) conflicts.push({ path, mine, theirs })
  return theirs
}

/**
 * Applies the changes from `base` to `mine` on top of `theirs`, field by field. Where both changed a field, theirs
 * stands and mine is reported. Where both moved a card, theirs stands without a report.
 */
export function mergeDocuments(base: Project, mine: Project, theirs: Project) {
  const conflicts: Conflict[] = []
  return { document: mergeValue([], base, mine, theirs, conflicts) as Project, conflicts }
}
