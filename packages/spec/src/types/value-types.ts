import { isRecord } from '../own.ts'

/** The simple types of parameters and variables. */
const VALUE_TYPES = {
  string: { label: 'text', fits: (value: unknown) => typeof value === 'string' },
  number: { label: 'a number', fits: (value: unknown) => typeof value === 'number' },
  integer: { label: 'a whole number', fits: Number.isInteger },
  boolean: { label: 'true or false', fits: (value: unknown) => typeof value === 'boolean' },
  object: { label: 'a record', fits: isRecord },
  array: { label: 'a list', fits: Array.isArray },
}

export type ValueType = keyof typeof VALUE_TYPES

export const valueTypeLabel = (type: ValueType): string => VALUE_TYPES[type].label

/** Says how a value misses its type, as the rest of a sentence about it, or returns undefined if it fits. */
export function valueMismatch(type: ValueType, value: unknown): string | undefined {
  const { label, fits } = VALUE_TYPES[type]
  return fits(value) ? undefined : `must be ${label}, but is ${String(JSON.stringify(value)).slice(0, 60)}`
}
