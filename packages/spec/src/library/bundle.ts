import { checkProject } from '../checks/check-project.ts'
import { pairUp } from '../diff/pair-up.ts'
import { sameData } from '../diff/same-data.ts'
import type { Project } from '../document/project.ts'
import { uniqueName } from '../document/suggest-name.ts'
import { existing } from '../edits/named-records.ts'
import { withoutDefaults } from '../files/without-defaults.ts'
import { isError, type Problem } from '../problem.ts'
import { collectFragment } from './collect-fragment.ts'
import { ENTRY_SECTIONS, type Entry, type EntryName, entriesOf, entryKey, hasIds, sectionOf } from './entries.ts'
import { withEntriesRenamed, withReferencesRenamed } from './rename-entries.ts'

/** What the library keeps of a definition: a project that holds it, under the project's own name, and all that it needs. */
export type Bundle = Project

export const MAX_NOTE_LENGTH = 2_000

export const isRootOf = (root: string, { section, name }: EntryName): boolean =>
  section === 'definitions' && name === root

/** A definition and all that it needs. */
function withNeeds(project: Project, definition: string): Project {
  existing(project.definitions, definition, 'definition')
  return collectFragment(project, [{ section: 'definitions', name: definition }])
}

export const errorsOfDefinition = (project: Project, definition: string): Problem[] =>
  checkProject(withNeeds(project, definition)).filter(isError)

/** Whether `copy` is `name` as it comes out of a clash. */
export const isNameOfCopy = (copy: string, name: string): boolean =>
  copy.startsWith(name) && /^\d*$/.test(copy.slice(name.length))

/**
 * The entries that `definition` needs and that came with it from `bundle`, each with its original. The document does
 * not record that, so they are told by their ids, which a clash only adds a number to, or else by being equal.
 */
export function originalsOf(project: Project, definition: string, bundle: Bundle): [copy: Entry, original: Entry][] {
  const needs = withoutDefaults(withNeeds(project, definition))
  const pair = (copies: Project) =>
    ENTRY_SECTIONS.flatMap((section) => [
      ...pairUp(
        // Longest first: step12 is a copy of step1 sooner than of step.
        entriesOf(bundle, [section]).sort((a, b) => b.id.length - a.id.length),
        entriesOf(copies, [section]),
        (original, copy) => isRootOf(bundle.name, original) && isRootOf(definition, copy),
        (original, copy) => isNameOfCopy(copy.id, original.id) && sameData(copy.value, original.value),
        (original, copy) => copy.id === original.id,
        (original, copy) => isNameOfCopy(copy.id, original.id),
        (original, copy) => sameData(copy.value, original.value),
      ),
    ])
  const known = new Map(pair(needs).map(([original, copy]) => [entryKey(copy), original.name]))
  // Once more, since an entry is equal to its original only when the two call the others by the same names.
  return pair(withReferencesRenamed(needs, known)).map(([original, copy]) => [copy, original])
}

interface BundleOptions {
  /** Its name in the library. */
  name: string
  /** The version that it was copied from. What came with that gets back the names that it had before any clash. */
  origin?: Bundle
  /** Gives back the names that the user has changed, too. */
  ignoreRenames?: boolean
}

export function bundleDefinition(project: Project, definition: string, options: BundleOptions): Bundle {
  const { name, origin, ignoreRenames } = options
  const needs = withNeeds(project, definition)
  const pairs = origin ? originalsOf(project, definition, origin) : []

  const wanted = new Map<string, string>([[entryKey({ section: 'definitions', name: definition }), name]])
  for (const [copy, original] of pairs) {
    if (wanted.has(entryKey(copy))) continue
    if (ignoreRenames || isNameOfCopy(copy.name, original.name)) wanted.set(entryKey(copy), original.name)
  }
  const names = new Map<string, string>()
  for (const section of ENTRY_SECTIONS) {
    const rank = (entry: Entry) => (isRootOf(definition, entry) ? 0 : wanted.has(entryKey(entry)) ? 1 : 2)
    const taken = new Set<string>()
    for (const entry of entriesOf(needs, [section]).sort((a, b) => rank(a) - rank(b))) {
      const preferred = wanted.get(entryKey(entry)) ?? entry.name
      const free = taken.has(preferred) ? uniqueName(preferred, taken) : preferred
      taken.add(free)
      names.set(entryKey(entry), free)
    }
  }

  const bundle = withEntriesRenamed({ ...needs, name }, names)
  for (const [copy, original] of pairs.filter(([{ section }]) => hasIds(section))) {
    Object.assign(sectionOf(bundle, copy.section)[names.get(entryKey(copy)) ?? ''] ?? {}, { id: original.id })
  }
  delete bundle.definitions?.[name]?.source
  return withoutDefaults(bundle)
}
