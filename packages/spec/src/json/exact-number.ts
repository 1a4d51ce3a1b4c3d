import { compareNumber, isNumber, LosslessNumber, splitNumber } from 'lossless-json'

/** Exact arithmetic on a longer or larger number could take minutes. */
const MAX_CHARS = 1_000
const MAX_EXPONENT = 999

const WHOLE = /^-?\d+$/

/** A number that a double would change, such as a 64-bit id or a long decimal. It keeps the digits that were written. */
export class ExactNumber extends LosslessNumber {
  /** A writer other than `writeJson` cannot write it as a number, so it gets the digits as text. */
  toJSON(): string {
    return this.value
  }

  /** `+` may mean to add or to join texts, and only the second would keep the digits. */
  [Symbol.toPrimitive](hint: string): string | number {
    if (hint !== 'default') return hint === 'number' ? Number(this.value) : this.value
    throw new TypeError(
      `${this.value} has more digits than a number holds. Use String(x) for all, or Number(x) to round`,
    )
  }
}

export type JsonNumber = number | ExactNumber

export const isExact = (value: unknown): value is ExactNumber => value instanceof ExactNumber

export const isJsonNumber = (value: unknown): value is JsonNumber => typeof value === 'number' || isExact(value)

export function isWhole(value: unknown): value is JsonNumber {
  if (!isExact(value)) return Number.isInteger(value)
  const { digits, exponent } = splitNumber(value.value)
  return digits.length <= exponent + 1
}

/** Whether it is written as an id is: with digits only, and past 2^53. */
export const isLongId = (value: unknown): value is ExactNumber => isExact(value) && WHOLE.test(value.value)

export const compareNumbers = (a: JsonNumber | bigint, b: JsonNumber | bigint): number =>
  compareNumber(String(a), String(b))

/** The value of a number in JSON's notation. Throws a RangeError past the limits. */
export function readNumber(text: string): JsonNumber {
  const double = Number(text)
  if (WHOLE.test(text) ? Number.isSafeInteger(double) : String(double) === text) return double
  if (text.length > MAX_CHARS || Math.abs(splitNumber(text).exponent) > MAX_EXPONENT) {
    const limits = `at most 1,000 characters and an exponent of at most ${MAX_EXPONENT}`
    throw new RangeError(`The number ${text.slice(0, 30)}… is too long or too large. A number has ${limits}`)
  }
  const isSame = !WHOLE.test(text) && Number.isFinite(double) && compareNumber(text, String(double)) === 0
  return isSame ? double : new ExactNumber(text)
}

/** A number as YAML and people write it, such as `+.5` or `007`, in JSON's notation. */
export const inJsonNotation = (text: string): string =>
  text.replace(
    /^(?:\+|(-))?0*(\d*)\.?(\d*)/,
    (_, sign = '', whole, fraction) => `${sign}${whole || 0}${fraction && `.${fraction}`}`,
  )

/** The number that a text spells, if it spells one within the limits. */
export function spelledNumber(text: string): JsonNumber | undefined {
  try {
    return isNumber(text) ? readNumber(text) : undefined
  } catch {
    return undefined
  }
}

export const isExactAsText = (value: unknown): value is string =>
  typeof value === 'string' && isExact(spelledNumber(value))
