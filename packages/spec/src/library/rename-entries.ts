import type { Project } from '../document/project.ts'
import { copyJson } from '../json/json.ts'
import { ENTRY_SECTIONS, entryKey, sectionOf } from './entries.ts'
import { usesOfEntries } from './uses-of-entries.ts'

/** New names, by the key of the entry that gets each. */
export type NewNames = ReadonlyMap<string, string>

/** A copy whose references use the new names, while its entries keep theirs. Two entries may swap names. */
export function withReferencesRenamed(original: Project, names: NewNames): Project {
  const project = copyJson(original)
  // A rename changes a whole expression at once, so each goes by way of a name that nothing else has.
  const finalNames = new Map<string, string>()
  for (const reference of usesOfEntries(project)) {
    const to = names.get(entryKey(reference)) ?? reference.name
    if (to === reference.name) continue
    const passing = `passing__${finalNames.size}__`
    finalNames.set(passing, to)
    reference.rename(passing)
  }
  for (const reference of finalNames.size > 0 ? usesOfEntries(project) : []) {
    const to = finalNames.get(reference.name)
    if (to) reference.rename(to)
  }
  return project
}

/** A copy in which the entries have the new names too. Unlike a user's rename, it writes out no id. */
export function withEntriesRenamed(original: Project, names: NewNames): Project {
  const project = withReferencesRenamed(original, names)
  for (const section of ENTRY_SECTIONS.filter((present) => project[present])) {
    const entries = Object.entries(sectionOf(project, section))
    const renamed = entries.map(([name, value]) => [names.get(entryKey({ section, name })) ?? name, value])
    Object.assign(project, { [section]: Object.fromEntries(renamed) })
  }
  return project
}
