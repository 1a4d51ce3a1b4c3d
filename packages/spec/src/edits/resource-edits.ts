import { BatonError } from '../baton-error.ts'
import { referencesTo } from '../document/entry-references.ts'
import type { Project } from '../document/project.ts'
import { resourceKind } from '../document/resource-kinds.ts'
import { resourcesIn } from '../document/resource-of.ts'
import type { Resource, ResourceSection, ResourceUse } from '../document/resources.ts'
import type { Path } from '../problem.ts'
import { variableUsesOf } from '../variables/variable-uses.ts'
import { keepId, withFreeId } from './identity.ts'
import { assertFreeName, existing, listNames, removeEntry, withKeyRenamed } from './named-records.ts'

/** The places that name a resource. */
export function usesOf(project: Project, section: ResourceSection, name: string): ResourceUse[] {
  if (section !== 'variables') return referencesTo(project, section, name)
  return [...variableUsesOf(project)].filter((use) => use.name === name)
}

/** Names the agent, tool, trigger or test that a path leads into. */
function describePlace([section, name, key, tool]: Path): string {
  if (section === 'tests') return `the test ${name}`
  return key === 'tools' ? `${name}'s ${tool}` : `${name}`
}

export function addResource<S extends ResourceSection>(
  project: Project,
  section: S,
  name: string,
  resource: Resource<S>,
): void {
  const { noun, nameRule, hasId } = resourceKind(section)
  assertFreeName(project[section], name, `a ${noun}`, nameRule)
  const added = hasId ? withFreeId<object>(resource, name, project[section]) : resource
  Object.assign(project, { [section]: { ...project[section], [name]: added } })
}

export function renameResource(project: Project, section: ResourceSection, from: string, to: string): void {
  const { noun, nameRule, hasId } = resourceKind(section)
  const resource: object = existing(resourcesIn(project, section), from, noun)
  if (from === to) return
  assertFreeName(project[section], to, `a ${noun}`, nameRule)
  for (const use of usesOf(project, section, from)) use.rename(to)
  if (hasId) keepId(resource, from, to)
  Object.assign(project, { [section]: withKeyRenamed(resourcesIn(project, section), from, to) })
}

/** Refuses while anything uses it. */
export function removeResource(project: Project, section: ResourceSection, name: string): void {
  existing(resourcesIn(project, section), name, resourceKind(section).noun)
  const users = [...new Set(usesOf(project, section, name).map(({ path }) => describePlace(path)))]
  if (users.length > 0) {
    throw new BatonError('resource-in-use', `${name} is used by ${listNames(users)}. Remove it there first.`)
  }
  removeEntry(project, section, name)
}
