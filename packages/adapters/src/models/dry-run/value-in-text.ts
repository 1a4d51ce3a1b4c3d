import { inJsonNotation, type JsonNumber, spelledNumber } from '@baton/spec'

const NAMES_AN_ID = /(^id|[a-z]Id|_id|ID|[nN]umber|[cC]ode|[oO]rder|[tT]icket)$/

/** What a message has for one field: its ID, such as A-20817, or another number. */
export function valueInText(text: string, field: string, type: unknown): string | JsonNumber | undefined {
  const tokens = (text.slice(0, 2_000).match(/[\p{L}\d]+(?:[-_.][\p{L}\d]+)*/gu) ?? []).filter((token) =>
    /\d/.test(token),
  )
  const [id] = tokens.filter((token) => !token.includes('.')).sort((a, b) => b.length - a.length)
  const isId = NAMES_AN_ID.test(field)
  if (type === 'string') return isId ? id : undefined
  if (type !== 'number' && type !== 'integer') return undefined
  const numbers = tokens.filter((token) => /^\d+(\.\d+)?$/.test(token))
  const found = numbers.find((token) => (token === id) === isId) ?? numbers[0]
  return found === undefined ? undefined : spelledNumber(inJsonNotation(found))
}
