import { isRecord } from '../own.ts'
import { cel, SCOPES, type Scope, summaryOf } from './cel.ts'
import { checkCondition } from './check-condition.ts'

/** The library tells a plain object by its `constructor`, which a key of that name would hide. */
function toCel(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(toCel)
  return isRecord(value) ? new Map(Object.entries(value).map(([key, child]) => [key, toCel(child)])) : value
}

/** Interprets a condition over JSON values. It never throws: what cannot be evaluated comes back as a `fault`. */
export function evaluateCondition(
  condition: string,
  values: Partial<Record<Scope, Record<string, unknown>>>,
): { holds: boolean } | { fault: string } {
  const fault = checkCondition(condition)
  if (fault) return { fault }
  try {
    const result: unknown = cel().evaluate(
      condition,
      Object.fromEntries(SCOPES.map((scope) => [scope, toCel(values[scope] ?? {})])),
    )
    return typeof result === 'boolean' ? { holds: result } : { fault: 'It is neither true nor false.' }
  } catch (error) {
    return { fault: `${summaryOf(error)}.` }
  }
}
