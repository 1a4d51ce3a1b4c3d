import { isExact } from '../json/exact-number.ts'
import { isRecord, own } from '../own.ts'

/** Whether two JSON values are equal. The order of keys does not count, and a key set to undefined is not there. */
export function sameData(a: unknown, b: unknown): boolean {
  if (a === b) return true
  if (isExact(a) && isExact(b)) return a.value === b.value
  if (Array.isArray(a) && Array.isArray(b)) {
    return a.length === b.length && a.every((item, index) => sameData(item, b[index]))
  }
  if (!isRecord(a) || !isRecord(b)) return false
  return (
    Object.keys(a).every((key) => sameData(a[key], own(b, key))) &&
    Object.keys(b).every((key) => b[key] === undefined || Object.hasOwn(a, key))
  )
}
