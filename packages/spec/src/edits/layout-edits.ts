import type { Position, Project } from '../document/project.ts'
import { own } from '../own.ts'
import { removeEntry, withKeyRenamed } from './named-records.ts'

export type LayoutSection = keyof NonNullable<Project['layout']>

/** Stores whole pixels, which keeps an export short. */
export function setPosition(project: Project, section: LayoutSection, name: string, position: Position): void {
  // Adding 0 turns -0, which JSON cannot tell from 0, into 0.
  const [x, y] = [Math.round(position.x) + 0, Math.round(position.y) + 0]
  const stored = own(project.layout?.[section], name)
  if (stored?.x === x && stored.y === y) return
  project.layout ??= {}
  project.layout[section] ??= {}
  project.layout[section][name] = { x, y }
}

export function removePosition(project: Project, section: LayoutSection, name: string): void {
  if (!project.layout) return
  removeEntry(project.layout, section, name)
  if (Object.keys(project.layout).length === 0) delete project.layout
}

export function renamePosition(project: Project, section: LayoutSection, from: string, to: string): void {
  removePosition(project, section, to)
  const { layout } = project
  if (layout && own(layout[section], from)) layout[section] = withKeyRenamed(layout[section], from, to)
}
