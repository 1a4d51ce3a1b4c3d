import { IDENTIFIER_RULE } from '../document/name-rules.ts'
import type { ResourceKind } from '../document/resource-kinds.ts'
import { errorAt, type Path, type Problem } from '../problem.ts'
import { valueMismatch } from '../types/value-types.ts'
import type { Variable } from './variable.ts'
import { defaultValue } from './variable-values.ts'

export const variableKind: ResourceKind = {
  noun: 'variable',
  nameRule: IDENTIFIER_RULE,
  hasId: true,
}

export function* checkVariable(variable: Variable, path: Path): Generator<Problem> {
  const mismatch = valueMismatch(variable.type, defaultValue(variable))
  if (mismatch) yield errorAt([...path, 'default'], 'wrong-variable-type', `This ${mismatch}.`)
}
