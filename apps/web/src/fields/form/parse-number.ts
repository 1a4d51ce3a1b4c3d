import { inJsonNotation, isExact, isWhole, type JsonNumber, spelledNumber } from '@baton/spec'
import type { Parsed } from './use-draft.ts'

export interface NumberRule {
  whole?: boolean
  /** Zero and below are refused. */
  positive?: boolean
  range?: readonly [min: number, max: number]
}

export const COUNT: NumberRule = { whole: true, positive: true }

const DECIMAL = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i

function describeRule({ whole, positive, range }: NumberRule): string {
  const bounds = range ? ` from ${range[0]} to ${range[1]}` : positive ? ' above 0' : ''
  return `${whole ? 'a whole number' : 'a number'}${bounds}`
}

/** No text means "not set". A comma is refused: `1,000` is a thousand to some and one to others. */
export function parseExactNumber(text: string, rule: NumberRule): Parsed<JsonNumber> {
  // An IME types full-width digits.
  const plain = text.normalize('NFKC').trim()
  if (plain === '') return { value: undefined }
  if (plain.includes(',')) return { error: `Enter ${describeRule(rule)}, without a comma.` }
  const value = DECIMAL.test(plain) ? spelledNumber(inJsonNotation(plain)) : undefined
  const near = Number(value)
  const fits =
    value !== undefined &&
    (!rule.whole || isWhole(value)) &&
    (!rule.positive || near > 0) &&
    (!rule.range || (near >= rule.range[0] && near <= rule.range[1]))
  // JSON cannot hold -0.
  return fits ? { value: value || 0 } : { error: `Enter ${describeRule(rule)}.` }
}

/** For a setting, which unlike data needs no more digits than a double has. */
export function parseNumber(text: string, rule: NumberRule): Parsed<number> {
  const parsed = parseExactNumber(text, rule)
  if (parsed.error !== undefined) return parsed
  const { value } = parsed
  const isTooLong = isExact(value) || (rule.whole && Math.abs(value ?? 0) > Number.MAX_SAFE_INTEGER)
  return isTooLong ? { error: `Enter ${describeRule(rule)}.` } : { value }
}
