import { parse, stringify } from 'lossless-json'
import { isExact, readNumber } from './exact-number.ts'

// The library is much slower than the runtime's own JSON, so it gets only the data that needs it.

/** Finds each number that a double might change: one of 16 digits, or with a long exponent. It may find more. */
export const LONG_NUMBER = /(?:^|[\s:,[])-?\d(?:[\d.]{15}|[\d.]{0,14}[eE][+-]?\d{3})/

/** Whether `test` holds for the value or for anything in it. */
export function holdsAny(value: unknown, test: (part: unknown) => boolean): boolean {
  if (test(value)) return true
  return (
    typeof value === 'object' &&
    value !== null &&
    !('toJSON' in value && typeof value.toJSON === 'function') &&
    Object.values(value).some((part) => holdsAny(part, test))
  )
}

/** Reads JSON without changing a number: one that a double cannot hold becomes an `ExactNumber`. */
export function readJson<T = unknown>(text: string): T {
  const value = JSON.parse(text)
  if (!LONG_NUMBER.test(text)) return value
  return parse(text, null, { parseNumber: readNumber, onDuplicateKey: ({ newValue }) => newValue }) as T
}

/** The value of a JSON text, or undefined if it is not one. */
export function parseJson(text: string): unknown {
  try {
    return readJson(text)
  } catch {
    return undefined
  }
}

const needsLibrary = (part: unknown) => typeof part === 'bigint' || isExact(part)

/** Writes JSON, with all the digits of each number. */
export const writeJson = (value: unknown, indent?: number): string =>
  holdsAny(value, needsLibrary) ? (stringify(value, null, indent) as string) : JSON.stringify(value, null, indent)

const isPlainRecord = (value: unknown): value is object =>
  typeof value === 'object' && value !== null && [Object.prototype, null].includes(Object.getPrototypeOf(value))

/** A copy of lists and records, with each other value as `change` returns it. */
export function mapLeaves(value: unknown, change: (leaf: unknown, key: string) => unknown, key = ''): unknown {
  if (Array.isArray(value)) return value.map((item, index) => mapLeaves(item, change, String(index)))
  if (!isPlainRecord(value)) return change(value, key)
  return Object.fromEntries(Object.entries(value).map(([name, child]) => [name, mapLeaves(child, change, name)]))
}

/** The texts, numbers and other simple values in a value. */
export const leavesOf = (value: unknown): unknown[] =>
  Array.isArray(value) || isPlainRecord(value) ? Object.values(value).flatMap(leavesOf) : [value]

/** The value with the nearest double for each exact number under one of these keys. */
export const roundedUnder = <T>(keys: RegExp, value: T): T =>
  mapLeaves(value, (leaf, key) => (isExact(leaf) && keys.test(key) ? Number(leaf) : leaf)) as T

/** A deep copy, in which nothing stands in two places. `structuredClone` would make a record of an `ExactNumber`. */
export const copyJson = <T>(value: T): T => mapLeaves(value, (leaf) => leaf) as T
