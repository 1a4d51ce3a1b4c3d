import type { FuncKeywordDefinition, SchemaValidateFunction } from 'ajv'
import { Decimal } from 'decimal.js'
import { compareNumbers, isExact, isJsonNumber, isWhole, type JsonNumber } from '../json/exact-number.ts'
import { holdsAny, mapLeaves, writeJson } from '../json/json.ts'
import { isRecord, valueAt } from '../own.ts'

// ajv knows only doubles. It checks a stand-in for each exact number, and the keywords that read a number look it up.

/** The value with a double of the same JSON Schema type in place of each exact number. */
export const withStandIns = (value: unknown): unknown =>
  holdsAny(value, isExact) ? mapLeaves(value, (leaf) => (isExact(leaf) ? (isWhole(leaf) ? 1 : 0.5) : leaf)) : value

/** The same text for equal values. */
function identityOf(value: unknown): string {
  if (isJsonNumber(value)) return isExact(value) ? new Decimal(value.value).toString() : String(value)
  if (Array.isArray(value)) return `[${value.map(identityOf)}]`
  if (!isRecord(value)) return writeJson(value)
  return `{${Object.keys(value)
    .sort()
    .map((key) => `${writeJson(key)}:${identityOf(value[key])}`)}}`
}

type Miss = { message: string; params?: object } | false

/** `prepare` gets the keyword's setting once. The check's `this` is the whole value, as it was given. */
function keyword<S, V>(
  name: string,
  type: 'number' | 'array' | undefined,
  prepare: (setting: S) => (value: V) => Miss,
) {
  const compile = (setting: S) => {
    const missOf = prepare(setting)
    const check: SchemaValidateFunction = function (this: { whole: unknown }, standIn, { instancePath }) {
      const path = (instancePath as string)
        .split('/')
        .slice(1)
        .map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~'))
      // Under `propertyNames` the value is a key, and the path its record's.
      const miss = missOf((typeof standIn === 'string' ? standIn : valueAt(this.whole, path)) as V)
      check.errors = miss ? [{ keyword: name, params: {}, ...miss }] : []
      return !miss
    }
    return check
  }
  return { keyword: name, type, compile } as FuncKeywordDefinition & { keyword: string }
}

const bound = (name: string, sign: string, holds: (order: number) => boolean) =>
  keyword(
    name,
    'number',
    (limit: JsonNumber) => (value: JsonNumber) =>
      !holds(
        [value, limit].some((one) => !isExact(one) && !Number.isFinite(one))
          ? Number(value) - Number(limit)
          : compareNumbers(value, limit),
      ) && { message: `must be ${sign} ${limit}` },
  )

export const EXACT_KEYWORDS = [
  bound('maximum', '<=', (order) => order <= 0),
  bound('minimum', '>=', (order) => order >= 0),
  bound('exclusiveMaximum', '<', (order) => order < 0),
  bound('exclusiveMinimum', '>', (order) => order > 0),
  keyword(
    'multipleOf',
    'number',
    (step: JsonNumber) => (value: JsonNumber) =>
      !new Decimal(String(value)).mod(String(step)).isZero() && { message: `must be multiple of ${step}` },
  ),
  keyword('enum', undefined, (allowedValues: unknown[]) => {
    const allowed = new Set(allowedValues.map(identityOf))
    const miss = { message: `must be one of ${writeJson(allowedValues)}`, params: { allowedValues } }
    return (value) => !allowed.has(identityOf(value)) && miss
  }),
  keyword('const', undefined, (only) => {
    const miss = { message: `must be ${writeJson(only)}`, params: { allowedValues: [only] } }
    return (value) => identityOf(value) !== identityOf(only) && miss
  }),
  keyword(
    'uniqueItems',
    'array',
    (isAsked) => (items: unknown[]) =>
      isAsked === true &&
      new Set(items.map(identityOf)).size < items.length && { message: 'must not have duplicate items' },
  ),
]
