import { expressionsOf } from '../conditions/expressions-of.ts'
import { referencesOf, renameReference } from '../conditions/references.ts'
import { findPlaceholders, renamePlaceholder } from '../document/placeholders.ts'
import type { Project } from '../document/project.ts'
import type { ResourceUse } from '../document/resources.ts'
import { templatesOf } from '../document/templates-of.ts'
import { withKeyRenamed } from '../edits/named-records.ts'
import { setupsOf } from '../tests/test-case.ts'
import { callSettingsOf } from '../tools/call-settings.ts'
import { toolKind } from '../tools/index.ts'

/** A place where an agent or a tool writes a variable, which may not exist. */
export function* variableWritersOf(project: Project): Generator<ResourceUse> {
  for (const { tool, settings, path } of callSettingsOf(project)) {
    for (const name of Object.keys(settings.set ?? {})) {
      const rename = (to: string) => Object.assign(settings, { set: withKeyRenamed(settings.set, name, to) })
      yield { name, path: [...path, 'set', name], rename }
    }
    if (!toolKind(tool).fillsVariables || !('variables' in tool)) continue
    for (const [index, name] of tool.variables.entries()) {
      yield { name, path: [...path, 'variables'], rename: (to) => tool.variables.splice(index, 1, to) }
    }
  }
}

function* variablesInTests(project: Project): Generator<ResourceUse> {
  for (const [testName, test] of Object.entries(project.tests ?? {})) {
    for (const [path, setup] of setupsOf(test)) {
      for (const name of Object.keys(setup.variables ?? {})) {
        const rename = (to: string) => Object.assign(setup, { variables: withKeyRenamed(setup.variables, name, to) })
        yield { name, path: ['tests', testName, ...path, 'variables', name], rename }
      }
    }
  }
}

/** Every place that reads, writes or gives a variable. */
export function* variableUsesOf(project: Project): Generator<ResourceUse> {
  for (const { path, text, edit } of expressionsOf(project)) {
    for (const { scope, name } of referencesOf(text)) {
      if (scope === 'vars') yield { name, path, rename: (to) => edit((now) => renameReference(now, scope, name, to)) }
    }
  }
  for (const { path, text, edit } of templatesOf(project)) {
    for (const name of findPlaceholders(text, 'vars')) {
      yield { name, path, rename: (to) => edit((now) => renamePlaceholder(now, 'vars', name, to)) }
    }
  }
  yield* variableWritersOf(project)
  yield* variablesInTests(project)
}
