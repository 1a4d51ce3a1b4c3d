import { writeJson } from '@baton/spec'

/** A regular expression has a largest size, which a long value would pass in one piece. */
const MAX_PIECE_CHARS = 128
/** A shorter value, such as the password "x", is a part of too many words. */
const WORD_CHARS = 4

const OTHER_SPELLINGS: Record<string, string> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  "'": '&apos;',
  ' ': '+',
}

export const literalPattern = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')

const hexPattern = (code: number, digits: number) =>
  code
    .toString(16)
    .padStart(digits, '0')
    .replace(/[a-f]/g, (digit) => `[${digit}${digit.toUpperCase()}]`)

function characterPattern(character: string): string {
  if (/[a-z\d]/i.test(character)) return character
  const code = character.codePointAt(0) ?? 0
  const json = character === '/' ? '\\/' : writeJson(character).slice(1, -1)
  const spellings = [
    character.replace(/[\s\S]/g, (unit) => `\\\\u${hexPattern(unit.charCodeAt(0), 4)}`),
    [...Buffer.from(character)].map((byte) => `%${hexPattern(byte, 2)}`).join(''),
    `&#0*${code};|&#x0*${hexPattern(code, 1)};`,
    ...[...new Set([OTHER_SPELLINGS[character] ?? json, json, character])].map(literalPattern),
  ]
  return `(?:${spellings.join('|')})`
}

/** Matches a value in JSON, a URL or HTML. Encoders differ in which characters they escape, so each may be either. */
export function echoPattern(value: string): string {
  const characters = [...value].map(characterPattern)
  if (characters.length < WORD_CHARS) return `(?<![A-Za-z\\d])${characters.join('')}(?![A-Za-z\\d])`
  const count = Math.ceil(characters.length / MAX_PIECE_CHARS)
  const at = (piece: number) => Math.round((piece * characters.length) / count)
  const pieces = Array.from({ length: count }, (_, piece) => characters.slice(at(piece), at(piece + 1)).join(''))
  return `(?:${pieces.join('|')})+`
}

/** The longest run of letters and digits, which every spelling of the value holds as it is. */
export const unescapedPart = (value: string): string =>
  value.split(/[^a-z\d]+/i).reduce((longest, run) => (run.length > longest.length ? run : longest))
