import type { Language } from '@baton/spec'

/** Scripts in which spaces do not tell words apart. */
const UNSPACED =
  /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]+/gu
/** Letters and digits, with the marks that hold a part number, a date or an email address together. */
const COMPOUND = /[\p{L}\p{N}\p{M}]+(?:(?:[\p{Pd}_.@+]|(?<=\p{N})[,:/](?=\p{N}))[\p{L}\p{N}\p{M}]+){0,20}/gu
/** A run of letters, or a number with all its points: the 4 of 2.4.1 means nothing alone. */
const WORD = /[\p{L}\p{M}]+|\d{1,3}(?:,\d{3})+(?:\.\d+)?(?!\d)|\p{N}+(?:\.\p{N}+)*/gu
const MAX_WORD_CHARS = 64
/** With this many digits, a number is more likely an order's than an amount or a year. */
const LONG_NUMBER = 5
/** The letters of `XK 123`, rather than a word that happens to stand before a number. */
const SHORT_LETTERS = /^\p{L}{1,4}$/u

export interface Words {
  /** In their order. */
  words: string[]
  /** Versions, decimals, part numbers and email addresses, without the marks that people write in different ways. */
  codes: string[]
  /** Other ways to write some of it: `wifi` for `wi-fi`, `xk123` for `XK 123`, `5550100` for `555-0100`. */
  variants: string[]
}

export const hasDigit = (word: string): boolean => /\p{N}/u.test(word)

/** The term under which 2.4.1 and 2.4.7 are found by a search for 2.4. */
export const seriesOf = (version: string): string => `${version}.`

function pairsOf(run: string): string {
  const characters = [...run]
  const pairs = characters.slice(1).map((character, index) => characters[index] + character)
  return ` ${pairs.join(' ') || run} `
}

function plainText(text: string, language: Language): string {
  let plain = text.normalize('NFKC').toLocaleLowerCase(language === 'turkish' ? 'tr' : 'en')
  // The other languages' stemmers need their accents.
  if (language === 'english' || language === 'simple') {
    plain = plain
      .normalize('NFD')
      .replace(/[\u0300-\u036f]/g, '')
      .normalize()
  }
  return plain.replaceAll('\u00ad', '').replace(UNSPACED, pairsOf)
}

/** A mark between two digits stays, since 1-23 is not 12-3. A comma there is a decimal point. */
const codeOf = (compound: string): string =>
  compound
    .replace(WORD, (word) => word.replaceAll(',', ''))
    .replace(/(?<!\p{N})[^\p{L}\p{N}\p{M}]|[^\p{L}\p{N}\p{M}](?!\p{N})/gu, '')
    .replace(/[^\p{L}\p{N}\p{M}]/gu, (mark) => ('.,'.includes(mark) ? '.' : '-'))

const cut = (word: string) => (word.length > MAX_WORD_CHARS ? [...word].slice(0, MAX_WORD_CHARS).join('') : word)

/** What a passage is found by, or a question asks for. Postgres's own parser is no use: it depends on the locale. */
export function splitWords(text: string, language: Language): Words {
  const found: Words = { words: [], codes: [], variants: [] }
  for (const compound of plainText(text, language).match(COMPOUND) ?? []) {
    const parts = (compound.match(WORD) ?? []).map((word) => cut(word.replaceAll(',', '')))
    const whole = parts.length > 1 ? cut(codeOf(compound)) : undefined
    for (const word of parts) {
      const before = found.words.at(-1) ?? ''
      found.words.push(word)
      if (!hasDigit(word)) continue
      if (SHORT_LETTERS.test(before) && before + word !== whole) found.variants.push(before + word)
      const levels = word.split('.')
      if (levels.length > 1 || word.length >= LONG_NUMBER) found.codes.push(word)
      for (let depth = 2; depth < levels.length; depth++)
        found.variants.push(seriesOf(levels.slice(0, depth).join('.')))
    }
    if (!whole) continue
    found[/[\p{N}@_]/u.test(compound) ? 'codes' : 'variants'].push(whole)
    if (whole.includes('-')) found.variants.push(whole.replaceAll('-', ''))
  }
  return found
}
