import { FORMAT } from '../document/format.ts'
import type { Project } from '../document/project.ts'
import { ENTRY_SECTIONS, type EntryName, entryKey, sectionOf } from './entries.ts'
import { usesOfEntries } from './uses-of-entries.ts'

type Follows = (reference: EntryName & { isBuiltIn?: boolean }) => boolean

/** The keys of `roots`, and of all that they lead to through the references that `follows` accepts. */
export function keysReachedFrom(project: Project, roots: EntryName[], follows: Follows = () => true): Set<string> {
  const targets = new Map<string, Set<string>>()
  for (const reference of usesOfEntries(project)) {
    const holder = reference.path.slice(0, 2).join('.')
    if (follows(reference)) targets.set(holder, (targets.get(holder) ?? new Set<string>()).add(entryKey(reference)))
  }
  const reached = new Set(roots.map(entryKey))
  for (const key of reached) for (const target of targets.get(key) ?? []) reached.add(target)
  return reached
}

/** A project of its own that holds `roots` and what they need. It shares their objects with `project`. */
export function collectFragment(project: Project, roots: EntryName[], follows?: Follows): Project {
  const reached = keysReachedFrom(project, roots, follows)
  const fragment: Project = { format: FORMAT, name: project.name }
  for (const section of ENTRY_SECTIONS) {
    const entries = Object.entries(sectionOf(project, section)).filter(([name]) =>
      reached.has(entryKey({ section, name })),
    )
    if (entries.length > 0) Object.assign(fragment, { [section]: Object.fromEntries(entries) })
  }
  return fragment
}
