import { isJsonNumber, isWhole } from '../json/exact-number.ts'
import { writeJson } from '../json/json.ts'
import { isRecord } from '../own.ts'

/** The simple types of parameters and variables. */
const VALUE_TYPES = {
  string: { label: 'text', empty: '', fits: (value: unknown) => typeof value === 'string' },
  number: { label: 'a number', empty: 0, fits: isJsonNumber },
  integer: { label: 'a whole number', empty: 0, fits: isWhole },
  boolean: { label: 'true or false', empty: false, fits: (value: unknown) => typeof value === 'boolean' },
  object: { label: 'a record', empty: {}, fits: isRecord },
  array: { label: 'a list', empty: [], fits: Array.isArray },
}

export type ValueType = keyof typeof VALUE_TYPES

export const valueTypeLabel = (type: ValueType): string => VALUE_TYPES[type].label

export const emptyValue = (type: ValueType): unknown => VALUE_TYPES[type].empty

/** A null counts as text. */
export const typeOfValue = (value: unknown): Exclude<ValueType, 'integer'> =>
  (['number', 'boolean', 'object', 'array'] as const).find((type) => VALUE_TYPES[type].fits(value)) ?? 'string'

/** Says how a value misses its type, as the rest of a sentence about it, or returns undefined if it fits. */
export function valueMismatch(type: ValueType, value: unknown): string | undefined {
  const { label, fits } = VALUE_TYPES[type]
  return fits(value) ? undefined : `must be ${label}, but is ${String(writeJson(value)).slice(0, 60)}`
}
