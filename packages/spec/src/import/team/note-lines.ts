import { Lexer } from 'marked'
import { plainText } from '../../markdown/plain-text.ts'

/** A longer line keeps its marks, since the time to read them can grow with the square of its length. */
const MAX_LINE_CHARS = 1_000

const FENCE = /^\s*(```|~~~)[^`]*$/
const RULE = /^\s*([-*_=] ?){3,}$/

function withoutMarks(line: string): string {
  if (line.length > MAX_LINE_CHARS) return line
  if (RULE.test(line)) return ''
  const text = line.replace(/^(> ?)*(#{1,6} +)?/, '').replace(/^(\s*)[-*+] +/, '$1• ')
  return plainText(Lexer.lexInline(text))
}

/** Other builders show a note as Markdown, and the canvas as it is written. Its lines stay lines, and code stays as it is. */
export function noteLines(markdown: string): string[] {
  let isCode = false
  return markdown.split(/\r?\n/).flatMap((line) => {
    if (!FENCE.test(line)) return isCode ? line : withoutMarks(line)
    isCode = !isCode
    return []
  })
}
