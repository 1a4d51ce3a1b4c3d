import { produce } from 'immer'
import { BatonError } from '../baton-error.ts'
import { sameData } from '../diff/same-data.ts'
import type { Project } from '../document/project.ts'
import { uniqueName } from '../document/suggest-name.ts'
import { ENTRY_SECTIONS, hasIds } from '../library/entries.ts'
import { own } from '../own.ts'
import type { Conflict } from './conflict.ts'
import { PROSE_KEYS } from './merge-values.ts'
import { type Entries, entriesAt, nameScopes, renameIn } from './name-scopes.ts'

const SIDES = ['base', 'mine', 'theirs'] as const

export type Sides = Record<(typeof SIDES)[number], Project>

/** One entry, by its name on each side that has it. */
type Names = Partial<Record<keyof Sides, string>>

/** Whether an entry under a new name is the one that has gone. In doubt it is not: the user is then asked, and nothing is mixed. */
function isAlike(old: Entries[string], now: Entries[string]): boolean {
  const keys = Object.keys(old).filter((key) => key !== 'kind')
  const changed = keys.filter((key) => !sameData(old[key], now[key]))
  if (old.kind !== now.kind || changed.length === keys.length) return false
  return changed.length < keys.length / 2 || changed.every((key) => PROSE_KEYS.has(key))
}

/** The name in `after` of each entry of `before` that is still there. */
function followEntries(before: Entries, after: Entries): Map<string, string> {
  const byId = new Map(Object.entries(after).map(([name, { id = name }]) => [id, name]))
  const found = new Map<string, string>()
  const free = new Set(Object.keys(after))
  const ways: ((name: string, old: Entries[string]) => string | undefined)[] = [
    (name, { id = name }) => byId.get(id),
    (name) => name,
    (_, old) => [...free].find((name) => sameData(old, after[name])),
    (_, old) => [...free].find((name) => after[name]?.id === undefined && isAlike(old, after[name] ?? {})),
  ]
  for (const way of ways) {
    for (const [name, old] of Object.entries(before)) {
      const now = found.has(name) ? undefined : way(name, old)
      if (now !== undefined && free.delete(now)) found.set(name, now)
    }
  }
  return found
}

function listEntries(base: Entries, mine: Entries, theirs: Entries): Names[] {
  const [inMine, inTheirs] = [followEntries(base, mine), followEntries(base, theirs)]
  const added = (entries: Entries, followed: Map<string, string>) => {
    const old = new Set(followed.values())
    return new Set(Object.keys(entries).filter((name) => !old.has(name)))
  }
  const [myNew, theirNew] = [added(mine, inMine), added(theirs, inTheirs)]
  const isShared = (name: string) => myNew.has(name) && theirNew.has(name) && sameData(mine[name], theirs[name])
  return [
    ...Object.keys(base).map((name) => ({ base: name, mine: inMine.get(name), theirs: inTheirs.get(name) })),
    ...[...theirNew].map((name) => ({ theirs: name, mine: isShared(name) ? name : undefined })),
    ...[...myNew].filter((name) => !isShared(name)).map((name) => ({ mine: name })),
  ]
}

/** Where two entries want one name, what is stored keeps it, and what somebody has deleted gives way to all. */
function chooseNames(entries: Names[]): Map<Names, string> {
  const wish = ({ base, mine, theirs }: Names) => (theirs !== base && theirs) || mine || base || ''
  const rank = (entry: Names) =>
    entry.base && !(entry.mine && entry.theirs) ? 2 : wish(entry) === entry.theirs ? 0 : 1
  const wished = entries.flatMap((entry) => Object.values(entry))
  const given = new Set<string>()
  const chosen = new Map<Names, string>()
  for (const entry of entries.toSorted((a, b) => rank(a) - rank(b))) {
    const name = given.has(wish(entry)) ? uniqueName(wish(entry), [...wished, ...given]) : wish(entry)
    given.add(name)
    chosen.set(entry, name)
  }
  return chosen
}

/** Renames all at once, so that two entries may swap their names. */
function renameAll(project: Project, scope: string[], renames: [from: string, to: string][]): void {
  const waiting: [string, string][] = []
  for (const [from, to] of renames) {
    const entries = entriesAt(project, scope)
    const passing = own(entries, to) ? uniqueName('passing', [...Object.keys(entries), ...renames.flat()]) : to
    renameIn(project, scope, from, passing)
    if (passing !== to) waiting.push([passing, to])
  }
  for (const [from, to] of waiting) renameIn(project, scope, from, to)
}

/** Two new entries must not share what is stored under an id, such as memory. */
function freeIds(mine: Entries, theirs: Entries): void {
  const idsOf = (entries: Entries) => Object.entries(entries).map(([name, { id = name }]) => String(id))
  const taken = idsOf(theirs)
  for (const [name, entry] of Object.entries(mine)) {
    if (own(theirs, name) || !taken.includes(String(entry.id ?? name))) continue
    entry.id = uniqueName(name, [...taken, ...idsOf(mine)])
    if (entry.id === name) delete entry.id
  }
}

function alignScope(sides: Sides, scope: string[], conflicts: Conflict[]): Sides {
  const at = (side: keyof Sides) => entriesAt(sides[side], scope)
  const entries = listEntries(at('base'), at('mine'), at('theirs'))
  const chosen = chooseNames(entries)
  const aligned = { ...sides }
  for (const side of SIDES) {
    const renames = [...chosen].flatMap(([{ [side]: from }, to]): [string, string][] =>
      from && from !== to ? [[from, to]] : [],
    )
    aligned[side] = produce(sides[side], (draft) => renameAll(draft, scope, renames))
  }
  if (scope.length === 1 && ENTRY_SECTIONS.some((section) => section === scope[0] && hasIds(section))) {
    aligned.mine = produce(aligned.mine, (draft) => freeIds(entriesAt(draft, scope), entriesAt(aligned.theirs, scope)))
  }
  for (const { base, mine, theirs } of entries) {
    if (base && mine && theirs && new Set([base, mine, theirs]).size === 3) {
      conflicts.push({ path: [...scope, theirs], mine, theirs, isName: true })
    }
  }
  return aligned
}

/**
 * Makes each side's renames on the other two as well, with the edits that a user would make. An entry then has one name
 * in all three documents, and so has every mention of it. Of two new entries with one name, mine gets another.
 */
export function alignNames(start: Sides, conflicts: Conflict[]): Sides {
  let sides = start
  for (const scope of nameScopes(() => sides.theirs)) {
    try {
      sides = alignScope(sides, scope, conflicts)
    } catch (error) {
      // An edit refuses a rename that would close a cycle. Those names are merged as they stand, with conflicts to show for it.
      if (!(error instanceof BatonError)) throw error
    }
  }
  return sides
}
