import { identifierSchema } from '../document/names.ts'
import type { ResourceKind } from '../document/resources.ts'
import { errorAt } from '../problem.ts'
import { valueMismatch } from '../types/value-types.ts'
import { defaultValue, type Variable } from './variable.ts'
import { variableUsesOf } from './variable-uses.ts'

export const variableKind: ResourceKind<Variable> = {
  noun: 'variable',
  nameSchema: identifierSchema,
  hasId: true,
  uses: (project) => variableUsesOf(project),
  *check(variable, path) {
    const mismatch = valueMismatch(variable.type, defaultValue(variable))
    if (mismatch) yield errorAt([...path, 'default'], 'wrong-variable-type', `This ${mismatch}.`)
  },
}
