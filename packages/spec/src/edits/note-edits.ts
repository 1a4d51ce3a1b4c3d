import type { Position, Project } from '../document/project.ts'
import { uniqueName } from '../document/suggest-name.ts'
import { removePosition, setPosition } from './layout-edits.ts'
import { removeEntry } from './named-records.ts'

/** Nobody reads a note's name. It is random, so that two people who add a note at once do not add the same one. */
export const newNoteName = (project: Project): string =>
  uniqueName(`note-${Math.random().toString(36).slice(2, 8)}`, Object.keys(project.notes ?? {}))

/** Adds the note if it is not there. */
export function writeNote(project: Project, name: string, text: string, position?: Position): void {
  project.notes ??= {}
  project.notes[name] = { text }
  if (position) setPosition(project, 'notes', name, position)
}

export function removeNote(project: Project, name: string): void {
  removeEntry(project, 'notes', name)
  removePosition(project, 'notes', name)
}
