const SIGNS = /[\s'’%\p{Sc}]|\b(?:USD|EUR|GBP|CHF|JPY|CNY|INR|CAD|AUD|SEK|NOK|DKK|PLN)\b/gu
const WITH_POINT = /^(?:[1-9]\d{0,2}(?:,\d{2,3})*,\d{3}|\d*)(?:\.\d+)?(?:e[+-]?\d+)?$/i
const WITH_COMMA = /^(?:[1-9]\d{0,2}(?:\.\d{3})+|\d*)(?:,\d+)?$/

/**
 * The number that a cell shows, such as `1,234.50`, `1.234,50 €` or `12.5%`. A cell without digits gives NaN, which is
 * neither above nor below any number. One that has digits and is no number throws, so that its row is not lost in silence.
 */
export function cellNumber(cell: unknown): number {
  const text = String(cell ?? '')
  if (!/\d/.test(text)) return Number.NaN
  const bare = text.replace(SIGNS, '')
  const digits = bare.replace(/^[-−+]|^\((.*)\)$/, '$1')
  const sign = /^[-−(]/.test(bare) ? -1 : 1
  if (WITH_POINT.test(digits)) return sign * Number(digits.replaceAll(',', ''))
  if (WITH_COMMA.test(digits)) return sign * Number(digits.replaceAll('.', '').replace(',', '.'))
  throw new Error(`"${text.slice(0, 80)}" is not a number`)
}
