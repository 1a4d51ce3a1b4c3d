import { BatonError } from '../baton-error.ts'
import { sameData } from '../diff/same-data.ts'
import type { Agent, Definition } from '../document/agent.ts'
import { entryReferences } from '../document/entry-references.ts'
import type { Project } from '../document/project.ts'
import { isResourceSection } from '../document/resource-kinds.ts'
import type { Resource } from '../document/resources.ts'
import { uniqueName } from '../document/suggest-name.ts'
import { addAgent } from '../edits/agent-edits.ts'
import { addDefinition } from '../edits/definition-edits.ts'
import { addResource } from '../edits/resource-edits.ts'
import { addTrigger } from '../edits/trigger-edits.ts'
import { withoutDefaults } from '../files/without-defaults.ts'
import { own } from '../own.ts'
import type { Trigger } from '../triggers/index.ts'
import { triggerPath } from '../triggers/trigger-kinds.ts'
import { ENTRY_SECTIONS, type Entry, type EntryName, entriesOf, entryKey, sectionOf } from './entries.ts'
import { withEntriesRenamed } from './rename-entries.ts'

/** An entry of the project that stands for one of a fragment. */
export interface Match {
  name: string
  /** `share` holds only if the two are the same; `keep` leaves the project's as it is; `replace` writes over it. */
  use: 'share' | 'keep' | 'replace'
}

/** What became of an entry of a fragment. */
export interface MergedEntry extends EntryName {
  nameInFragment: string
  use: Match['use'] | 'add'
}

/** The usual match: an equal entry of the same name is not added again. Agents are, since each has its own memory. */
export const sharingEquals = ({ section, name }: EntryName): Match | undefined =>
  section === 'agents' || section === 'triggers' ? undefined : { name, use: 'share' }

/** The built-ins that a project calls. An entry that took one's name would take its calls. */
const builtInsOf = (project: Project): EntryName[] =>
  [...entryReferences(project)].filter(
    ({ section, name, isBuiltIn }) => isBuiltIn && !own(sectionOf(project, section), name),
  )

function nameEntries(project: Project, entries: Entry[], matches: Map<string, Match>): Map<string, string> {
  const names = new Map<string, string>()
  const present = [...entriesOf(project), ...builtInsOf(project)]
  for (const section of ENTRY_SECTIONS) {
    const taken = new Set(present.filter((entry) => entry.section === section).map(({ name }) => name))
    const arriving = entries.filter((entry) => entry.section === section)
    const used = new Set([...taken, ...arriving.map(({ name }) => name)])
    for (const entry of arriving) {
      const name =
        matches.get(entryKey(entry))?.name ?? (taken.has(entry.name) ? uniqueName(entry.name, used) : entry.name)
      used.add(name)
      names.set(entryKey(entry), name)
    }
  }
  return names
}

const valuesOf = (project: Project) =>
  new Map(entriesOf(withoutDefaults(project)).map((entry) => [entryKey(entry), entry.value]))

function freePath(path: string, taken: string[]): string {
  const parent = path.slice(0, path.lastIndexOf('/') + 1)
  const siblings = taken.filter((other) => other.startsWith(parent)).map((other) => other.slice(parent.length))
  return parent + uniqueName(path.slice(parent.length), siblings)
}

function addEntry(draft: Project, { section, name }: EntryName, value: object): void {
  if (isResourceSection(section)) addResource(draft, section, name, value as Resource)
  else if (section === 'definitions') addDefinition(draft, name, value as Definition)
  else if (section === 'agents') addAgent(draft, name, value as Agent)
  else {
    const trigger = value as Trigger
    const path = triggerPath(trigger)
    const paths = Object.values(draft.triggers ?? {}).flatMap((other) => triggerPath(other) ?? [])
    const moved = path && paths.includes(path) && { path: freePath(path, paths) }
    addTrigger(draft, name, { ...trigger, ...moved })
  }
}

/**
 * Adds a fragment to `draft` under free names, ids and paths. References within the fragment follow; those that leave
 * it stay as they are. `project` is the document that the draft was made from.
 */
export function mergeFragment(
  draft: Project,
  project: Project,
  fragment: Project,
  matchOf: (entry: Entry) => Match | undefined = sharingEquals,
): MergedEntry[] {
  const hidden = builtInsOf(fragment).find(({ section, name }) => own(sectionOf(project, section), name))
  if (hidden) {
    const message = `This needs the built-in "${hidden.name}", which the project's own "${hidden.name}" hides. Rename that first.`
    throw new BatonError('name-taken', message)
  }

  const entries = entriesOf(fragment)
  const present = valuesOf(project)
  const matches = new Map<string, Match>()
  for (const entry of entries) {
    const match = matchOf(entry)
    if (match && present.has(entryKey({ ...entry, name: match.name }))) matches.set(entryKey(entry), match)
  }

  // An entry that cannot be shared gets another name, so those that refer to it differ in the next round.
  for (;;) {
    const names = nameEntries(project, entries, matches)
    const renamed = withEntriesRenamed(fragment, names)
    const arriving = valuesOf(renamed)
    const merged = entries.map((entry): MergedEntry => {
      const use = matches.get(entryKey(entry))?.use ?? 'add'
      return { section: entry.section, name: names.get(entryKey(entry)) ?? entry.name, nameInFragment: entry.name, use }
    })
    const unequal = merged.filter(
      (entry) => entry.use === 'share' && !sameData(present.get(entryKey(entry)), arriving.get(entryKey(entry))),
    )
    for (const { section, nameInFragment } of unequal) matches.delete(entryKey({ section, name: nameInFragment }))
    if (unequal.length > 0) continue

    const contentOf = ({ section, name }: EntryName) => sectionOf(renamed, section)[name] ?? {}
    // Replacements go first: an old link and a new one together could look like a cycle.
    for (const entry of merged.filter(({ use }) => use === 'replace')) {
      const { id } = sectionOf(project, entry.section)[entry.name] ?? {}
      const { id: _, ...value } = contentOf(entry)
      sectionOf(draft, entry.section)[entry.name] = id ? { id, ...value } : value
    }
    for (const entry of merged.filter(({ use }) => use === 'add')) addEntry(draft, entry, contentOf(entry))
    return merged
  }
}
