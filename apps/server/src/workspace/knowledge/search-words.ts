import type { Language } from '@baton/spec'

/** Scripts in which spaces do not tell words apart. */
const UNSPACED =
  /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]+/gu

function pairsOf(run: string): string {
  const characters = [...run]
  const pairs = characters.slice(1).map((character, index) => characters[index] + character)
  return ` ${pairs.join(' ') || run} `
}

/**
 * Text as Postgres's parser should see it, for passages and questions alike. Left to itself, that parser depends on
 * the database's locale, takes "and/or" for a path and "<b>" for a tag, and a Chinese sentence for one word.
 */
export function searchWords(text: string, language: Language): string {
  let plain = text.normalize('NFKC').toLocaleLowerCase(language === 'turkish' ? 'tr' : 'en')
  // The other languages' stemmers need their accents.
  if (language === 'english' || language === 'simple') {
    plain = plain
      .normalize('NFD')
      .replace(/[\u0300-\u036f]/g, '')
      .normalize()
  }
  return plain
    .replaceAll('\u00ad', '')
    .replace(/[^\p{L}\p{N}\p{M}]+/gu, ' ')
    .replace(UNSPACED, pairsOf)
}
