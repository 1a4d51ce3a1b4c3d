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
export function parseNumber(text: string, rule: NumberRule): Parsed<number> {
  // An IME types full-width digits.
  const plain = text.normalize('NFKC').trim()
  if (plain === '') return { value: undefined }
  if (plain.includes(',')) return { error: `Enter ${describeRule(rule)}, without a comma.` }
  // Adding 0 turns -0, which JSON cannot hold, into 0.
  const value = DECIMAL.test(plain) ? Number(plain) + 0 : Number.NaN
  const fits =
    (rule.whole ? Number.isSafeInteger(value) : Number.isFinite(value)) &&
    (!rule.positive || value > 0) &&
    (!rule.range || (value >= rule.range[0] && value <= rule.range[1]))
  return fits ? { value } : { error: `Enter ${describeRule(rule)}.` }
}
