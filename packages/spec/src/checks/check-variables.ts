import { findPlaceholders } from '../document/placeholders.ts'
import type { Project } from '../document/project.ts'
import { templatesOf } from '../document/templates-of.ts'
import { own } from '../own.ts'
import { errorAt, type Path, type Problem } from '../problem.ts'
import { variableWritersOf } from '../variables/variable-uses.ts'
import { unknownVariable } from '../variables/variable-values.ts'

/** The variables that expressions read are checked with the expressions. */
export function* checkVariables(project: Project): Generator<Problem> {
  function* checkExists(path: Path, name: string): Generator<Problem> {
    if (own(project.variables, name)) return
    const { code, message } = unknownVariable(project, name)
    yield errorAt(path, code, message)
  }
  for (const { path, text } of templatesOf(project)) {
    for (const name of findPlaceholders(text, 'vars')) yield* checkExists(path, name)
  }
  for (const { path, name } of variableWritersOf(project)) {
    yield* checkExists(path, name)
    if (own(project.variables, name)?.readOnly) {
      yield errorAt(path, 'read-only-variable', `${name} is read-only: only whoever starts a run may give it a value.`)
    }
  }
}
