import type { Project } from '../document/project.ts'
import { ENTRY_SECTIONS, type Entry, entriesOf, hasIds } from '../library/entries.ts'
import { pairUp } from './pair-up.ts'
import { sameData } from './same-data.ts'

/** Each entry of `after` that `before` had too, with what it was there. Without ids, only an equal entry is a renamed one. */
export function pairEntries(before: Project, after: Project): [now: Entry, was: Entry][] {
  return ENTRY_SECTIONS.flatMap((section) => [
    ...pairUp(
      entriesOf(after, [section]),
      entriesOf(before, [section]),
      (now, was) => now.id === was.id,
      (now, was) => now.name === was.name,
      (now, was) => !hasIds(section) && sameData(now.value, was.value),
    ),
  ])
}
