import { isExact, isLongId, readNumber } from '../json/exact-number.ts'
import { isRecord } from '../own.ts'
import { cel, type FileFunctions, lent, SCOPES, type Scope, STAGE_SCOPES, summaryOf } from './cel.ts'
import { withExactOperands } from './cel-numbers.ts'
import { checkExpression } from './check-expression.ts'
import { nodesOf } from './references.ts'

export type ScopeValues = Partial<Record<Scope, unknown>>

/** The library tells a plain object by its `constructor`, which a key of that name would hide. */
function toCel(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(toCel)
  if (isLongId(value)) return BigInt(value.value)
  return isRecord(value) ? new Map(Object.entries(value).map(([key, child]) => [key, toCel(child)])) : value
}

function toJson(value: unknown): unknown {
  if (value === null || typeof value === 'string' || typeof value === 'boolean') return value
  if (Array.isArray(value)) return value.map(toJson)
  if (value instanceof Date) return value.toISOString()
  if (Number.isFinite(value) || isExact(value)) return value
  if (typeof value === 'bigint') return readNumber(String(value))
  const isPlain = isRecord(value) && Object.getPrototypeOf(value) === Object.prototype
  const entries = value instanceof Map ? [...value] : isPlain && Object.entries(value)
  if (!entries) throw new Error(`Its value, ${String(value)}, cannot be written as JSON`)
  return Object.fromEntries(entries.map(([key, child]) => [key, toJson(child)]))
}

/** Interprets an expression over JSON values. It never throws: what cannot be evaluated comes back as a `fault`. */
export function evaluateExpression(
  expression: string,
  values: ScopeValues,
  functions?: FileFunctions,
): { value: unknown } | { fault: string } {
  const stage = STAGE_SCOPES.filter((scope) => values[scope] !== undefined)
  const fault = checkExpression(expression, { stage, hasFiles: functions !== undefined })
  if (fault) return { fault }
  try {
    lent.functions = functions && { ...functions, rows: (...names) => toCel(functions.rows(...names)) }
    const nodes = nodesOf(expression)
    // Only those that it reads: a long list would otherwise be copied for each of its items.
    const read = SCOPES.filter((scope) => nodes.some(({ op, args }) => op === 'id' && args === scope))
    const scopes = read.map((scope) => [scope, toCel(values[scope] === undefined ? {} : values[scope])])
    const exact = withExactOperands(expression, nodes)
    return { value: toJson(cel().evaluate(exact, Object.fromEntries(scopes))) }
  } catch (error) {
    return { fault: `${summaryOf(error)}.` }
  } finally {
    lent.functions = undefined
  }
}

export function evaluateCondition(condition: string, values: ScopeValues): { holds: boolean } | { fault: string } {
  const result = evaluateExpression(condition, values)
  if ('fault' in result) return result
  return typeof result.value === 'boolean' ? { holds: result.value } : { fault: 'It is neither true nor false.' }
}
