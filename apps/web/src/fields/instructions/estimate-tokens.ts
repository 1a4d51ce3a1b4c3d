/** Kinds of text, the first that fits, with how many characters of each make a token in today's common tokenizers. */
const KINDS: [pattern: string, perToken: number][] = [
  ['[\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Hangul}ー]+', 1.3],
  ['[A-Z]?[a-z]+', 9],
  ['[\\p{sc=Latin}]+', 4],
  ['[\\p{L}\\p{M}]+', 3.5],
  ['\\p{N}+', 3],
  ['\\n+', 8],
  ['[^\\s\\p{L}\\p{N}]+', 2],
]
const PIECES = new RegExp(KINDS.map(([pattern]) => `(${pattern})`).join('|'), 'gu')

/** A rough count that needs no tokenizer, rounded so as not to look exact. */
export function estimateTokens(text: string): number {
  let tokens = 0
  for (const [piece, ...groups] of text.matchAll(PIECES)) {
    const [, perToken = 1] = KINDS[groups.findIndex(Boolean)] ?? []
    tokens += Math.ceil(piece.length / perToken)
  }
  return tokens < 20 ? tokens : tokens < 100 ? Math.round(tokens / 5) * 5 : Number(tokens.toPrecision(2))
}
