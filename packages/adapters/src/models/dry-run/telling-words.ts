/** English words that say nothing of a subject, with those that most descriptions of tools share. */
const STOP_WORDS = new Set(
  `about after again all also and any anything are ask asks been before being both but call called can cannot could day
  did does doing don't each evening for from get give given going good got had has have hello help her here hey him his
  how i'd i'll i'm i've into it's its just know known let like made make many may might more morning most much must need
  needs not now off okay one only other our out over please should some someone something take takes tell than thank
  thanks that that's the their them then there these they this those too use used user very want wanted wants was were
  what what's when where which while who why will with would yes you your agent delegates task tool
  afternoon bye fine great nice today`.split(/\s+/),
)
/** In Chinese, Japanese and Korean a word's bounds depend on its neighbours, so every pair of characters counts. */
const CHARACTER_PAIRS = /(?=([\p{sc=Han}\p{sc=Katakana}\p{sc=Hangul}]{2}))/gu
/** Enough to find the subject. Segmenting takes time that grows faster than the text. */
const MAX_CHARS = 4_000

const segmenter = new Intl.Segmenter('en', { granularity: 'word' })

/** Crude, but the same on both sides: "shipping", "shipped" and "ships" all become "ship". */
function stem(word: string): string {
  return word
    .replace(/'s$/, '')
    .replace(/(?<=..)ie[sd]$/, 'y')
    .replace(/(?<=..[^s])s$/, '')
    .replace(/(?<=...)(ing|ed|ment|er|(?<=tt)en)$/, '')
    .replace(/(?<=...)e$/, '')
    .replace(/(?<=..)(.)\1$/, '$1')
}

/** The stems of the words that hint at a text's subject. Names in camelCase or snake_case are split. */
export function tellingWords(text: string): Set<string> {
  const spaced = text
    .slice(0, MAX_CHARS)
    .normalize('NFKC')
    .replace(/(?<=\p{Ll})(?=\p{Lu})|_/gu, ' ')
    .replaceAll('’', "'")
  const words = Array.from(segmenter.segment(spaced.toLowerCase()), ({ segment }) => segment).filter(
    (word) => /\p{L}/u.test(word) && word.length >= 3 && !STOP_WORDS.has(word),
  )
  const pairs = Array.from(spaced.matchAll(CHARACTER_PAIRS), ([, pair = '']) => pair)
  return new Set([...words.map(stem), ...pairs])
}
