import { readJson, writeJson } from '@baton/spec'
const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g

/** A whole number that a double would round, such as a long id, is kept as text. */
export const exactNumber = (digits: string): number | string =>
  Number.isSafeInteger(Number(digits)) ? Number(digits) : digits

/** `JSON.parse`, without rounding whole numbers. */
export function parseExactJson(text: string): unknown {
  const value = readJson(text)
  if (!/\d{16}/.test(text)) return value
  return readJson(
    text.replace(STRING_OR_NUMBER, (token) => (/^-?\d+$/.test(token) ? writeJson(exactNumber(token)) : token)),
  )
}
