import { isResourceSection, type Owner, own, type Project, type ResourceSection } from '@baton/spec'
import { type RenameTrail, toolsOf } from '../document/rename-trail.ts'

export type Selection =
  | { kind: 'agent' | 'definition' | 'trigger' | 'note'; name: string }
  | { kind: 'resource'; section: ResourceSection; name: string }
  | { kind: 'tool'; owner: Owner; name: string }

const SECTIONS = { agent: 'agents', definition: 'definitions', trigger: 'triggers', note: 'notes' } as const

const sectionOf = (selection: Exclude<Selection, { kind: 'tool' }>) =>
  selection.kind === 'resource' ? selection.section : SECTIONS[selection.kind]

/** Where a selection stands in the document, written like a problem's path: `agents.cto.tools.sqlTool`. */
export function selectionPath(selection: Selection): string {
  return selection.kind === 'tool'
    ? `${selection.owner.section}.${selection.owner.name}.tools.${selection.name}`
    : `${sectionOf(selection)}.${selection.name}`
}

/** The thing that holds the field at `path`. Undefined for the project's own fields. */
export function selectionAt(path: string | undefined): Selection | undefined {
  const [section, name, key, tool] = path?.split('.') ?? []
  if (!name) return undefined
  if (isResourceSection(section)) return { kind: 'resource', section, name }
  if (section === 'triggers') return { kind: 'trigger', name }
  if (section === 'notes') return { kind: 'note', name }
  if (section !== 'agents' && section !== 'definitions') return undefined
  if (key === 'tools' && tool) return { kind: 'tool', owner: { section, name }, name: tool }
  return { kind: section === 'agents' ? 'agent' : 'definition', name }
}

const toolsAt = (project: Project, { section, name }: Owner) => toolsOf(own<object>(project[section], name))

export function selectionExists(project: Project, selection: Selection): boolean {
  const record = selection.kind === 'tool' ? toolsAt(project, selection.owner) : project[sectionOf(selection)]
  return own<unknown>(record, selection.name) !== undefined
}

/** The selection under the names that it has now. */
export function followRenames(project: Project, trail: RenameTrail, selection: Selection): Selection {
  if (selection.kind !== 'tool') {
    const section = sectionOf(selection)
    return { ...selection, name: trail.follow(section, project[section], selection.name) }
  }
  const { section } = selection.owner
  const owner = { section, name: trail.follow(section, project[section], selection.owner.name) }
  const name = trail.follow(trail.toolScope(section, owner.name), toolsAt(project, owner), selection.name)
  return { kind: 'tool', owner, name }
}

export function selectionIdentity(trail: RenameTrail, selection: Selection): string {
  const scope =
    selection.kind === 'tool' ? trail.toolScope(selection.owner.section, selection.owner.name) : sectionOf(selection)
  return trail.identity(scope, selection.name)
}
