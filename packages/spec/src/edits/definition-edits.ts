import { BatonError } from '../baton-error.ts'
import { expressionsOf } from '../conditions/expressions-of.ts'
import { renameReference } from '../conditions/references.ts'
import { moveDismissals } from '../doctor/dismissals.ts'
import type { Definition, Instance } from '../document/agent.ts'
import { instancesOf, referencesTo } from '../document/entry-references.ts'
import { IDENTIFIER_RULE } from '../document/name-rules.ts'
import type { PlacedText } from '../document/placed-text.ts'
import { renamePlaceholder } from '../document/placeholders.ts'
import type { Project } from '../document/project.ts'
import { templatesOf } from '../document/templates-of.ts'
import { own } from '../own.ts'
import { refuseCyclesThrough } from './cycle-guards.ts'
import { assertFreeName, existing, listNames, removeEntry, withKeyRenamed } from './named-records.ts'

const instances = (project: Project, definition: string): Instance[] =>
  instancesOf(project, definition).map((name) => own(project.agents, name) as Instance)

export function addDefinition(project: Project, name: string, definition: Definition): void {
  assertFreeName(project.definitions, name, 'a definition')
  project.definitions ??= {}
  project.definitions[name] = definition
  refuseCyclesThrough(project, instancesOf(project, name))
}

export function renameDefinition(project: Project, from: string, to: string): void {
  existing(project.definitions, from, 'definition')
  if (from === to) return
  assertFreeName(project.definitions, to, 'a definition')
  const adopted = instancesOf(project, to)
  for (const { rename } of referencesTo(project, 'definitions', from)) rename(to)
  project.definitions = withKeyRenamed(project.definitions, from, to)
  moveDismissals(project, ['definitions', from], ['definitions', to])
  refuseCyclesThrough(project, adopted)
}

/** Refuses while the definition has instances, which would be left with no instructions. */
export function removeDefinition(project: Project, name: string): void {
  existing(project.definitions, name, 'definition')
  const users = instancesOf(project, name)
  if (users.length > 0) {
    const remedy = users.length > 1 ? 'Delete those agents first.' : 'Delete that agent first.'
    throw new BatonError('definition-in-use', `${name} is used by ${listNames(users)}. ${remedy}`)
  }
  removeEntry(project, 'definitions', name)
  moveDismissals(project, ['definitions', name])
}

/** Renames the parameter's placeholders and the instances' values with it. */
export function renameParam(project: Project, definitionName: string, from: string, to: string): void {
  const definition = existing(project.definitions, definitionName, 'definition')
  existing(definition.params, from, 'parameter')
  if (from === to) return
  assertFreeName(definition.params, to, 'a parameter', IDENTIFIER_RULE)
  definition.params = withKeyRenamed(definition.params, from, to)
  const isOwn = ({ owner }: PlacedText) => owner?.section === 'definitions' && owner.name === definitionName
  for (const { edit } of [...templatesOf(project)].filter(isOwn)) {
    edit((text) => renamePlaceholder(text, 'params', from, to))
  }
  for (const { edit } of [...expressionsOf(project)].filter(isOwn)) {
    edit((text) => renameReference(text, 'params', from, to))
  }
  for (const instance of instances(project, definitionName)) {
    if (!instance.params || !Object.hasOwn(instance.params, from)) continue
    removeEntry(instance, 'params', to)
    instance.params = withKeyRenamed(instance.params, from, to)
  }
}

/** Removes the instances' values too. A placeholder stays in the instructions, where the checks point it out. */
export function removeParam(project: Project, definitionName: string, name: string): void {
  const definition = existing(project.definitions, definitionName, 'definition')
  existing(definition.params, name, 'parameter')
  removeEntry(definition, 'params', name)
  for (const instance of instances(project, definitionName)) removeEntry(instance, 'params', name)
}
