import { BatonError } from '../baton-error.ts'
import { didYouMean } from '../checks/did-you-mean.ts'
import type { Project } from '../document/project.ts'
import { isExactAsText, readNumber } from '../json/exact-number.ts'
import { writeJson } from '../json/json.ts'
import { byteLength, isTooDeep, LIMITS } from '../limits.ts'
import { own } from '../own.ts'
import type { Failure, VariableWrite } from '../run/events.ts'
import { emptyValue, valueMismatch } from '../types/value-types.ts'
import type { Variable } from './variable.ts'

type Values = Record<string, unknown>

/** Every variable by name, from what is stored by id. A value from before a change of type gives way to the default. */
export function variableValues({ variables = {} }: Project, stored: Values | undefined): Values {
  return Object.fromEntries(
    Object.entries(variables).map(([name, variable]) => {
      const value = own(stored, variable.id ?? name)
      return [name, value === undefined || valueMismatch(variable.type, value) ? defaultValue(variable) : value]
    }),
  )
}

export function unknownVariable({ variables = {} }: Project, name: string): Failure {
  const remedy = didYouMean(name, Object.keys(variables), 'Add it to the project, or remove it here.')
  return { code: 'unknown-variable', message: `There is no variable "${name}". ${remedy}` }
}

/** Turns values by name into what the log stores, or says why one of them cannot be stored. */
export function variableWrites(project: Project, values: Values): { writes: VariableWrite[] } | { error: Failure } {
  const writes: VariableWrite[] = []
  for (const [name, given] of Object.entries(values)) {
    const variable = own(project.variables, name)
    if (!variable) return { error: unknownVariable(project, name) }
    const value = variable.type === 'number' && isExactAsText(given) ? readNumber(given) : given
    const fault = isTooDeep(value)
      ? `cannot be nested more than ${LIMITS.nesting} levels deep`
      : (valueMismatch(variable.type, value) ??
        (byteLength(writeJson(value)) > LIMITS.messageBytes ? 'cannot hold more than 1 MB' : undefined))
    if (fault) return { error: { code: 'invalid-variable', message: `The variable ${name} ${fault}.` } }
    writes.push({ id: variable.id ?? name, name, value })
  }
  return { writes }
}

/** The values that a caller gives with a message, as `run.created` holds them. Throws if one cannot be stored. */
export function givenVariables(project: Project, values: Values = {}): VariableWrite[] | undefined {
  const checked = variableWrites(project, values)
  if ('error' in checked) throw new BatonError(checked.error.code, checked.error.message)
  return checked.writes.length > 0 ? checked.writes : undefined
}

export const defaultValue = (variable: Variable): unknown => variable.default ?? emptyValue(variable.type)
