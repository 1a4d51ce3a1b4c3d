import type { Styled } from './styled-text.ts'

const SYMBOLS = { bold: '*', italic: '_', strike: '~', code: '`' }

/** The markup that WhatsApp and Google Chat share. A symbol counts only if it touches its text, and within one line. */
export function withSymbols(text: string, styles: Styled['styles']): string {
  if (styles.includes('block')) return `\`\`\`\n${text}\n\`\`\``
  const symbols = styles.map((style) => SYMBOLS[style as keyof typeof SYMBOLS])
  return text.replace(/\S(?:.*\S)?/g, (line) => symbols.join('') + line + symbols.toReversed().join(''))
}
