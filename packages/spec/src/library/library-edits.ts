import { pairEntries } from '../diff/pair-entries.ts'
import { sameData } from '../diff/same-data.ts'
import { moveDismissals } from '../doctor/dismissals.ts'
import type { Project } from '../document/project.ts'
import { isResourceSection } from '../document/resource-kinds.ts'
import { renameAgent } from '../edits/agent-edits.ts'
import { removeParam, renameDefinition } from '../edits/definition-edits.ts'
import { removePosition } from '../edits/layout-edits.ts'
import { existing, removeEntry } from '../edits/named-records.ts'
import { renameResource } from '../edits/resource-edits.ts'
import { own } from '../own.ts'
import { type Bundle, isNameOfCopy, isRootOf, originalsOf } from './bundle.ts'
import { keysReachedFrom } from './collect-fragment.ts'
import { type Entry, type EntryName, entriesOf, entryKey, sectionOf } from './entries.ts'
import { type Match, type MergedEntry, mergeFragment, sharingEquals } from './merge-fragment.ts'

export interface LibraryVersion {
  version: number
  bundle: Bundle
}

function withSource({ bundle, version }: LibraryVersion): Bundle {
  const { name, definitions } = bundle
  return {
    ...bundle,
    definitions: { ...definitions, [name]: { ...own(definitions, name), source: { name, version } } },
  }
}

/** Copies a version into `draft`, which was made from `project`. The definition is the first of the entries returned. */
export function addFromLibrary(draft: Project, project: Project, added: LibraryVersion): MergedEntry[] {
  const { name } = added.bundle
  const merged = mergeFragment(draft, project, withSource(added))
  const isRoot = ({ section, nameInFragment }: MergedEntry) => isRootOf(name, { section, name: nameInFragment })
  return [...merged.filter(isRoot), ...merged.filter((entry) => !isRoot(entry))]
}

function renameEntry(draft: Project, { section, name }: EntryName, to: string): void {
  if (isResourceSection(section)) renameResource(draft, section, name, to)
  else if (section === 'agents') renameAgent(draft, name, to)
  else renameDefinition(draft, name, to)
}

/** Agents talk through a variable, so a second one beside it would cut them off from each other. */
const isSameChannel = (copy: Entry, next: Entry) =>
  copy.section === 'variables' && Reflect.get(copy.value, 'type') === Reflect.get(next.value, 'type')

/**
 * Puts `next` in the place of `definition` and of what came with it from `origin`. An entry that anything else uses
 * stays as it is, and if the new version's differs, that is added beside it. So does one that differs from its original,
 * since it holds the user's work, or is the user's own under the same name. Returns those that were left behind so.
 */
export function updateFromLibrary(
  draft: Project,
  project: Project,
  definition: string,
  { origin, next }: { origin: Bundle; next: LibraryVersion },
): EntryName[] {
  const pairs = originalsOf(project, definition, origin)
  const copyKeys = new Set(pairs.map(([copy]) => entryKey(copy)))
  const edited = pairs.flatMap(([copy, original]) =>
    isRootOf(definition, copy) || sameData(copy.value, original.value) ? [] : copy,
  )
  const usersOwn = [...entriesOf(project).filter((entry) => !copyKeys.has(entryKey(entry))), ...edited]
  const usedElsewhere = keysReachedFrom(project, usersOwn, (target) => !isRootOf(definition, target))

  const copies = new Map(pairs.map(([copy, original]) => [entryKey(original), copy]))
  const matches = new Map<string, Match>()
  const followed = new Set<string>()
  const renames: [Entry, string][] = []
  for (const [now, was] of pairEntries(origin, next.bundle)) {
    const copy = copies.get(entryKey(was))
    if (!copy) continue
    const use = !usedElsewhere.has(entryKey(copy)) ? 'replace' : isSameChannel(copy, now) ? 'keep' : 'share'
    matches.set(entryKey(now), { name: copy.name, use })
    followed.add(entryKey(copy))
    if (use === 'replace' && now.name !== was.name && isNameOfCopy(copy.name, was.name)) renames.push([copy, now.name])
  }

  const params = own(next.bundle.definitions, next.bundle.name)?.params
  for (const name of Object.keys(existing(project.definitions, definition, 'definition').params ?? {})) {
    if (!own(params, name)) removeParam(draft, definition, name)
  }

  const remaining = { ...project }
  for (const [{ section, name }] of pairs) {
    const key = entryKey({ section, name })
    if (followed.has(key) || usedElsewhere.has(key)) continue
    Object.assign(remaining, { [section]: { ...remaining[section] } })
    for (const document of [draft, remaining]) removeEntry(document, section, name)
    moveDismissals(draft, [section, name])
    if (section === 'agents') removePosition(draft, section, name)
  }

  const merged = mergeFragment(draft, remaining, withSource(next), (entry) => {
    const fallback = copyKeys.has(entryKey(entry)) ? undefined : sharingEquals(entry)
    return matches.get(entryKey(entry)) ?? fallback
  })
  for (const [copy, to] of renames) if (!own(sectionOf(draft, copy.section), to)) renameEntry(draft, copy, to)

  const inUse = new Set(merged.map(entryKey))
  return pairs.map(([copy]) => copy).filter((copy) => usedElsewhere.has(entryKey(copy)) && !inUse.has(entryKey(copy)))
}
