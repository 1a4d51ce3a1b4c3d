import { Lexer, type Token, type Tokens } from 'marked'
import type { Block, Document } from '../document.ts'
import { readHtml } from './html.ts'

const holdsTable = (token: Token): boolean => token.type === 'table' || partsOf(token).some(holdsTable)

function partsOf(token: Token): Token[] {
  if (token.type === 'list') return token.items
  return token.type === 'list_item' || token.type === 'blockquote' ? (token.tokens ?? []) : []
}

function blocksOf(token: Token): Block[] {
  if (token.type === 'heading') return [{ kind: 'heading', depth: token.depth, text: token.text }]
  if (token.type === 'table') {
    const { header, rows, raw } = token as Tokens.Table
    const texts = (cells: Tokens.TableCell[]) => cells.map(({ text }) => text)
    // The lexer drops the cells that a row has beyond the header's.
    const lines = raw.split('\n').slice(2)
    const beyond = (line = '') =>
      line
        .trim()
        .replace(/^\|/, '')
        .split(/(?<!\\)\|/)
        .slice(header.length)
    return [
      {
        kind: 'table',
        columns: texts(header),
        rows: rows.map((row, at) => [...texts(row), ...beyond(lines[at]).map((cell) => cell.trim())]),
      },
    ]
  }
  if (token.type === 'html' && /<(?:table|dl)\b/i.test(token.raw)) return readHtml(token.raw).blocks
  if (holdsTable(token)) return partsOf(token).flatMap(blocksOf)
  return token.raw.trim() ? [{ kind: 'text', text: token.raw.trimEnd() }] : []
}

export function readMarkdown(text: string): Document {
  // Front matter would be read as a heading.
  const tokens = new Lexer().blockTokens(text.replace(/^---\n(\w+:.*?\n)---\n/s, '$1\n'), [])
  // An empty line within an HTML table ends its token, but not the table.
  const joined: Token[] = []
  let isOpen = false
  for (const token of tokens) {
    const last = joined.at(-1)
    if (last && isOpen && token.type !== 'heading') last.raw += token.raw
    else joined.push(token)
    const mark = token.type === 'html' && token.raw.match(/<\/?(?:table|dl)\b/gi)?.at(-1)
    isOpen = mark ? !mark.includes('/') : isOpen && token.type !== 'heading'
  }
  return { blocks: joined.flatMap(blocksOf) }
}
