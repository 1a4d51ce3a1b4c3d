import { identifierSchema } from '../document/names.ts'
import type { ResourceKind } from '../document/resources.ts'
import { errorAt, type Path, type Problem } from '../problem.ts'
import { valueMismatch } from '../types/value-types.ts'
import { defaultValue, type Variable } from './variable.ts'

export const variableKind: ResourceKind = {
  noun: 'variable',
  nameSchema: identifierSchema,
  hasId: true,
}

export function* checkVariable(variable: Variable, path: Path): Generator<Problem> {
  const mismatch = valueMismatch(variable.type, defaultValue(variable))
  if (mismatch) yield errorAt([...path, 'default'], 'wrong-variable-type', `This ${mismatch}.`)
}
