/* What a text says is judged only in English. In any other language, texts are only compared word by word. */

const setOf = (words: string) => new Set(words.split(' '))

/** Words that no other widely written language has. */
const ENGLISH = setOf(
  'the and with this that about from when handles helps answers does delegates hands returns provides manages stuff things',
)
const SITUATIONS = setOf(
  'when whenever if for about regarding once after before unless until always every any only case ask asks asked want wants need needs question questions request requests',
)
/** Words that do not tell one tool from another. */
const FILLER = setOf(
  'a an the this that it its their is are has have be of on or and to for about with when whenever if call use tool agent specialist expert assistant someone user customer ask asks question questions any please',
)
const NEGATIONS = setOf('no not never non t without except unless')
const DIRECTIONS = setOf('from into than before after')

export interface Wording {
  words: string[]
  isEnglish: boolean
  /** In English, the words less fillers and plural endings. */
  content: string[]
  distinct: Set<string>
}

/** Splits a name such as `returnsPolicyAgent` too. */
export const wordsOf = (text: string): string[] =>
  text
    .replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ')
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+|[<>=]/gu) ?? []

export const contentOf = (words: string[]): string[] =>
  words.filter((word) => !FILLER.has(word)).map((word) => word.replace(/(?<=...)s$/, ''))

export function readWording(text: string): Wording {
  const words = wordsOf(text)
  const isEnglish = words.some((word) => ENGLISH.has(word)) && words.every((word) => /^[!-~]+$/.test(word))
  const content = isEnglish ? contentOf(words) : words
  return { words, isEnglish, content, distinct: new Set(content) }
}

export const namesSituation = ({ words }: Wording): boolean => words.some((word) => SITUATIONS.has(word))

/** Whether the two say the same, or one says all that the other does and little more. */
export function areAlike(a: Wording, b: Wording): boolean {
  const isOrdered = !a.isEnglish || !b.isEnglish || a.words.some((word) => DIRECTIONS.has(word))
  if (isOrdered) return a.content.length === b.content.length && a.content.every((word, at) => word === b.content[at])
  const [less, more] = a.distinct.size <= b.distinct.size ? [a, b] : [b, a]
  if (less.distinct.size < more.distinct.size * 0.8 || !less.content.every((word) => more.distinct.has(word))) {
    return false
  }
  // "Translates English to French" has the words of its opposite.
  const [x, y] = [a, b].map(({ words }) => words[words.lastIndexOf('to') + 1] ?? '')
  if (a.words.includes('to') && b.words.includes('to') && x !== y) return false
  return more.content.every((word) => less.distinct.has(word) || !(NEGATIONS.has(word) || /[\d<>=]/.test(word)))
}
