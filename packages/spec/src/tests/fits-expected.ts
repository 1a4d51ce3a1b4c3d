import { compareNumbers, isJsonNumber, spelledNumber } from '../json/exact-number.ts'
import { isRecord, own } from '../own.ts'

export const comparable = (text: string): string => text.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ').trim()

/** `*` stands for any text. Case does not matter. */
export function fitsPattern(name: string, pattern: string): boolean {
  const text = comparable(name)
  const [first = '', ...rest] = comparable(pattern).split('*')
  const last = rest.pop()
  if (last === undefined) return text === first
  let end = first.length
  for (const piece of rest) {
    const at = text.indexOf(piece, end)
    if (at < 0) return false
    end = at + piece.length
  }
  return text.startsWith(first) && text.slice(end).endsWith(last)
}

/** Whether a call's value is the expected one. An object may have more keys, and `20817` is also `"20817"`, as YAML drops the quotes. */
export function fitsExpected(value: unknown, expected: unknown): boolean {
  if (isJsonNumber(expected)) {
    const number = typeof value === 'string' ? spelledNumber(value.trim()) : value
    return isJsonNumber(number) && compareNumbers(number, expected) === 0
  }
  if (typeof expected === 'string')
    return (typeof value === 'string' || isJsonNumber(value)) && fitsPattern(String(value), expected)
  if (Array.isArray(expected)) {
    return (
      Array.isArray(value) &&
      value.length === expected.length &&
      expected.every((item, index) => fitsExpected(value[index], item))
    )
  }
  if (!isRecord(expected)) return (value ?? null) === expected
  return isRecord(value) && Object.entries(expected).every(([key, field]) => fitsExpected(own(value, key), field))
}
