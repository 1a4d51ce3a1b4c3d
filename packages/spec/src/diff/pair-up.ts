/** Gives each item of `left` at most one of `right`. A test sees only the items that the tests before it left over. */
export function pairUp<T>(left: T[], right: T[], ...tests: ((left: T, right: T) => boolean)[]): Map<T, T> {
  const pairs = new Map<T, T>()
  const free = [...right]
  for (const test of tests) {
    for (const item of left) {
      const index = pairs.has(item) ? -1 : free.findIndex((other) => test(item, other))
      if (index >= 0) pairs.set(item, free.splice(index, 1)[0] as T)
    }
  }
  return pairs
}
