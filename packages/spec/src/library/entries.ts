import type { Project } from '../document/project.ts'
import { isResourceSection, RESOURCE_SECTIONS, resourceKind } from '../document/resource-kinds.ts'

export const ENTRY_SECTIONS = ['definitions', 'agents', ...RESOURCE_SECTIONS, 'triggers'] as const

export type EntrySection = (typeof ENTRY_SECTIONS)[number]

export interface EntryName {
  section: EntrySection
  name: string
}

/** One named thing of a document. */
export interface Entry extends EntryName {
  /** Its first name, where the section keeps that; else its name. */
  id: string
  /** Without the id. */
  value: object
}

export const entryKey = ({ section, name }: EntryName): string => `${section}.${name}`

export const hasIds = (section: EntrySection): boolean =>
  isResourceSection(section) ? resourceKind(section).hasId === true : section === 'agents'

export const sectionOf = (project: Project, section: EntrySection): Record<string, object & { id?: string }> =>
  project[section] ?? {}

export const entriesOf = (project: Project, sections: readonly EntrySection[] = ENTRY_SECTIONS): Entry[] =>
  sections.flatMap((section) =>
    Object.entries(sectionOf(project, section)).map(([name, { id = name, ...value }]) => ({
      section,
      name,
      id,
      value,
    })),
  )
