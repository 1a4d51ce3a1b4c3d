import { expressionsOf } from '../conditions/expressions-of.ts'
import { referencesOf, renameReference } from '../conditions/references.ts'
import { findPlaceholders, renamePlaceholder } from '../document/placeholders.ts'
import type { Project } from '../document/project.ts'
import type { ResourceUse } from '../document/resources.ts'
import { summaryTexts, templatesOf } from '../document/templates-of.ts'
import { withKeyRenamed } from '../edits/named-records.ts'
import { own } from '../own.ts'
import { setupsOf } from '../tests/test-setups.ts'
import { callSettingsOf } from '../tools/call-settings.ts'
import type { Tool } from '../tools/index.ts'
import { toolKind } from '../tools/tool-kinds.ts'

/** The variables that a tool lets the model fill. Each is an argument of the same name. */
const filledBy = (tool: Tool | undefined): string[] =>
  tool && toolKind(tool).fillsVariables && 'variables' in tool ? tool.variables : []

/** A place where an agent or a tool writes a variable, which may not exist. */
export function* variableWritersOf(project: Project): Generator<ResourceUse> {
  for (const { tool, settings, path } of callSettingsOf(project)) {
    for (const name of Object.keys(settings.set ?? {})) {
      const rename = (to: string) => Object.assign(settings, { set: withKeyRenamed(settings.set, name, to) })
      yield { name, path: [...path, 'set', name], rename }
    }
    const filled = filledBy(tool)
    for (const [index, name] of filled.entries()) {
      const rename = (to: string) => {
        if (own(settings.inputs, name) !== undefined) settings.inputs = withKeyRenamed(settings.inputs, name, to)
        filled[index] = to
      }
      yield { name, path: [...path, 'variables'], rename }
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
  for (const { path, text, edit, tool } of expressionsOf(project)) {
    for (const { scope, name } of referencesOf(text)) {
      const isVariable = scope === 'vars' || (scope === 'args' && filledBy(tool).includes(name))
      if (isVariable) yield { name, path, rename: (to) => edit((now) => renameReference(now, scope, name, to)) }
    }
  }
  for (const { path, text, edit } of templatesOf(project)) {
    for (const name of findPlaceholders(text, 'vars')) {
      yield { name, path, rename: (to) => edit((now) => renamePlaceholder(now, 'vars', name, to)) }
    }
  }
  for (const { path, text, edit, tool } of summaryTexts(project)) {
    for (const name of findPlaceholders(text, 'args').filter((name) => filledBy(tool).includes(name))) {
      yield { name, path, rename: (to) => edit((now) => renamePlaceholder(now, 'args', name, to)) }
    }
  }
  yield* variableWritersOf(project)
  yield* variablesInTests(project)
}
