import { BatonError } from '../baton-error.ts'
import type { Project } from '../document/project.ts'
import { type Resource, type ResourceSection, resourceKind } from '../document/resources.ts'
import { type PlacedTool, toolsOfProject } from '../tools/call-settings.ts'
import { type Tool, toolKind } from '../tools/index.ts'
import { assertFreeName, existing, listNames, removeEntry, withKeyRenamed } from './named-records.ts'

/** The resource that a tool names, whether it exists or not, with the key under which the tool names it. */
export function resourceOf(tool: Tool): { section: ResourceSection; name: string; key: string } | undefined {
  const { uses } = toolKind(tool)
  return uses && { section: uses.section, key: uses.key, name: String(Reflect.get(tool, uses.key)) }
}

export function pointAtResource(tool: Tool, name: string): void {
  const used = resourceOf(tool)
  if (used) Object.assign(tool, { [used.key]: name })
}

export function toolsUsing(project: Project, section: ResourceSection, name: string): PlacedTool[] {
  return [...toolsOfProject(project)].filter(({ tool }) => {
    const used = resourceOf(tool)
    return used?.section === section && used.name === name
  })
}

export const resourcesIn = (project: Project, section: ResourceSection): Record<string, Resource> =>
  project[section] ?? {}

export function addResource<S extends ResourceSection>(
  project: Project,
  section: S,
  name: string,
  resource: Resource<S>,
): void {
  assertFreeName(project[section], name, `a ${resourceKind(section).noun}`)
  Object.assign(project, { [section]: { ...project[section], [name]: resource } })
}

export function renameResource(project: Project, section: ResourceSection, from: string, to: string): void {
  const { noun } = resourceKind(section)
  existing(resourcesIn(project, section), from, noun)
  if (from === to) return
  assertFreeName(project[section], to, `a ${noun}`)
  for (const { tool } of toolsUsing(project, section, from)) pointAtResource(tool, to)
  Object.assign(project, { [section]: withKeyRenamed(resourcesIn(project, section), from, to) })
}

/** Refuses while a tool uses it. */
export function removeResource(project: Project, section: ResourceSection, name: string): void {
  existing(resourcesIn(project, section), name, resourceKind(section).noun)
  const users = toolsUsing(project, section, name).map((user) => `${user.owner.name}'s ${user.name}`)
  if (users.length > 0) {
    const remedy = users.length > 1 ? 'Remove those tools first.' : 'Remove that tool first.'
    throw new BatonError('resource-in-use', `${name} is used by ${listNames(users)}. ${remedy}`)
  }
  removeEntry(project, section, name)
}
