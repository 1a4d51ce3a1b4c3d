import { inJsonNotation, type JsonNumber, spelledNumber } from '@baton/spec'

const NAMES_AN_ID = /(^id|[a-z]Id|_id|ID|[nN]umber|[cC]ode|[oO]rder|[tT]icket)$/
const CALLED_AN_ID = /(?:\b(?:id|number|code|order|ticket|invoice):? #?|#)([\p{L}\d_-]+)/giu

/** What a message has for one field: its ID, such as A-20817, or another number. */
export function valueInText(text: string, field: string, type: unknown): string | JsonNumber | undefined {
  const start = text.slice(0, 2_000)
  const tokens = (start.match(/[\p{L}\d]+(?:[-_.][\p{L}\d]+)*/gu) ?? []).filter((token) => /\d/.test(token))
  const calledIds = [...start.matchAll(CALLED_AN_ID)].flatMap(
    ([, called]) => tokens.find((one) => one === called) ?? [],
  )
  const [id] = (calledIds.length > 0 ? calledIds : tokens)
    .filter((token) => !token.includes('.'))
    .sort((a, b) => b.length - a.length)
  const isId = NAMES_AN_ID.test(field)
  if (type === 'string') return isId ? id : undefined
  if (type !== 'number' && type !== 'integer') return undefined
  // "Order 20817 came torn" names no amount.
  const numbers = tokens.filter((token) => /^\d+(\.\d+)?$/.test(token) && (isId || !calledIds.includes(token)))
  const found = numbers.find((token) => (token === id) === isId) ?? numbers[0]
  return found === undefined ? undefined : spelledNumber(inJsonNotation(found))
}
