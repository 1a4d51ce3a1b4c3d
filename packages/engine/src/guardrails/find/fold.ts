import type { Range } from './detector.ts'

export interface Folded {
  text: string
  /** Where a place in the folded text lies in the original. */
  indexOf(index: number): number
  /** It covers whole characters of the original, and the marks that follow them. */
  rangeOf(range: Range): Range
}

/** The escapes of JSON, Markdown, URLs and HTML that can stand in or beside what is looked for. */
const ESCAPE = /\\u[\da-f]{4}|\\\\?[nrt]|\\[-/._@+]|%(?:0[9ad]|2[026bcdf]|3[adf]|40|c2%a0)|&nbsp;/
const UNFINISHED_ESCAPE = /(?:\\u[\da-f]{0,3}|\\\\?|%(?:[0234c]|c2|c2%|c2%a)?|&(?:n|nb|nbs|nbsp)?|[\ud800-\udbff])$/i
const FOLDABLE = new RegExp(`${ESCAPE.source}|[^!-~ \\n]`, 'giu')
const FOLDABLE_IN_WORDS = new RegExp(`${ESCAPE.source}|[^!-~ ]| {2,}`, 'giu')
const SPACE_ESCAPES: Record<string, string> = { n: '\n', r: '\r', t: '\t' }

const INVISIBLE = /\p{Default_Ignorable_Code_Point}/u
const DIGIT = /\p{Nd}/u
/** Accents, and the vowel points of Hebrew and Arabic. The marks of other scripts tell words apart. */
const ACCENTS = /[\u0300-\u036f]|[\u0591-\u05bd]|[\u05bf-\u05c7]|[\u064b-\u065f]|\u0640/g
const PLAIN_LETTERS: Record<string, string> = { ø: 'o', ł: 'l', đ: 'd', æ: 'ae', œ: 'oe', '’': "'" }

function unescaped(piece: string): string {
  if (piece.startsWith('%')) return decodeURIComponent(piece)
  if (piece.startsWith('&')) return ' '
  if (!piece.startsWith('\\')) return piece
  if (piece.length === 6) return String.fromCharCode(Number.parseInt(piece.slice(2), 16))
  return SPACE_ESCAPES[piece.slice(-1)] ?? piece.slice(1)
}

/** Unicode lays out each script's digits in a row from zero, and some rows touch. */
function digitOf(character: string): string {
  const code = character.codePointAt(0) ?? 0
  let zero = code
  while (DIGIT.test(String.fromCodePoint(zero - 1))) zero--
  return String((code - zero) % 10)
}

function plainCharacter(piece: string): string {
  const character = unescaped(piece)
  if (INVISIBLE.test(character) || character === '\r') return ''
  if (DIGIT.test(character)) return digitOf(character)
  if (/[\n\u2028\u2029]/.test(character)) return '\n'
  if (/^\s/.test(character)) return ' '
  if (/[\p{Pd}\u2212]/u.test(character)) return '-'
  return /[\uff01-\uff5e]/.test(character) ? character.normalize('NFKC') : character
}

function plainLetter(piece: string): string {
  const character = plainCharacter(piece).replace('\n', ' ')
  const letters = character.normalize('NFKD').toLowerCase().toUpperCase().toLowerCase().replace(ACCENTS, '')
  return PLAIN_LETTERS[letters] ?? letters
}

function fold(original: string, foldable: RegExp, plain: (piece: string) => string, joinsSpaces: boolean): Folded {
  const known = new Map<string, string>()
  const parts: string[] = []
  /** For each folded character, where its source starts. */
  const sources: number[] = []
  let read = 0
  const add = (part: string, source: number, step: 0 | 1) => {
    const skipped = joinsSpaces && part.startsWith(' ') && parts.at(-1)?.endsWith(' ') ? 1 : 0
    if (part.length === skipped) return
    parts.push(part.slice(skipped))
    for (let at = skipped; at < part.length; at++) sources.push(source + at * step)
  }
  for (const { 0: piece, index } of original.matchAll(foldable)) {
    const part = known.get(piece) ?? plain(piece)
    known.set(piece, part)
    add(original.slice(read, index), read, 1)
    add(part, index, 0)
    read = index + piece.length
  }
  if (read === 0) return { text: original, indexOf: (index) => index, rangeOf: (range) => range }
  add(original.slice(read), read, 1)
  const indexOf = (index: number) => sources[index] ?? original.length
  return {
    text: parts.join(''),
    indexOf,
    rangeOf({ start, end }) {
      let next = end
      while (sources[next] === sources[end - 1]) next++
      return { start: indexOf(start), end: indexOf(next) }
    },
  }
}

/** Gives digits, spaces, dashes and full-width signs their ASCII form, reads escapes, and drops what is invisible. */
export const foldSigns = (text: string): Folded => fold(text, FOLDABLE, plainCharacter, false)

/** Also drops case and accents, and makes one space of any white space. */
export function foldLetters(text: string): Folded {
  const folded = fold(text, FOLDABLE_IN_WORDS, plainLetter, true)
  return { ...folded, text: folded.text.replace(/[A-Z]+/g, (letters) => letters.toLowerCase()) }
}

/** The text without an escape or a surrogate pair that has only begun, and so may yet fold to anything. */
export const withoutUnfinished = (text: string): string =>
  text.slice(0, text.length - (UNFINISHED_ESCAPE.exec(text.slice(-6))?.[0].length ?? 0))
