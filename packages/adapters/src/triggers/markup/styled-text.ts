import { decodeHTMLStrict } from 'entities'
import { Lexer, type MarkedToken, type Token, type Tokens } from 'marked'

export type Style = 'bold' | 'italic' | 'strike' | 'code' | 'block'

/** A piece of text that looks the same throughout. */
export interface Styled {
  text: string
  styles: Style[]
  href?: string
}

type Look = Omit<Styled, 'text'>

const STYLES = { strong: 'bold', em: 'italic', del: 'strike' } as const
const LINKABLE = /^(https?:\/\/|mailto:)[^\s<>|"]+$/i

const plain = (text: string): Styled => ({ text, styles: [] })
const styled = (look: Look, style: Style): Look => ({ ...look, styles: [...new Set([...look.styles, style])] })
const joined = (groups: Styled[][], gap: string) =>
  groups.flatMap((group, i) => (i > 0 ? [plain(gap), ...group] : group))

function link({ href, tokens, text }: Tokens.Link | Tokens.Image, look: Look): Styled[] {
  if (!LINKABLE.test(href)) return [...inline(tokens, look), plain(` (${href})`)]
  return [
    {
      ...look,
      href,
      text:
        inline(tokens, look)
          .map((piece) => piece.text)
          .join('') ||
        text ||
        href,
    },
  ]
}

function inline(tokens: Token[], look: Look): Styled[] {
  return (tokens as MarkedToken[]).flatMap((token): Styled[] => {
    switch (token.type) {
      case 'strong':
      case 'em':
      case 'del':
        return inline(token.tokens, styled(look, STYLES[token.type]))
      case 'codespan':
        return [{ text: token.text, styles: ['code'] }]
      case 'link':
      case 'image':
        return link(token, look)
      case 'br':
        return [plain('\n')]
      case 'html':
        return [{ ...look, text: token.text.replace(/^<br ?\/?>$/i, '\n') }]
      case 'text':
        return [{ ...look, text: decodeHTMLStrict(token.text) }]
      default:
        return [{ ...look, text: 'text' in token ? token.text : token.raw }]
    }
  })
}

/** No chat has tables, and a phone has no room for columns, so each row becomes a list of its cells. */
function table({ header, rows }: Tokens.Table): Styled[] {
  const cell = ({ tokens }: Tokens.TableCell, column: number) => {
    const heading = inline(header[column]?.tokens ?? [], { styles: ['bold'] })
    return [...heading, ...(heading.length > 0 ? [plain(': ')] : []), ...inline(tokens, { styles: [] })]
  }
  return joined(
    (rows.length > 0 ? rows : [header.map((heading) => ({ ...heading, tokens: [] }))]).map((row) =>
      joined(row.map(cell), '\n'),
    ),
    '\n\n',
  )
}

function block(token: MarkedToken, depth: number): Styled[] {
  switch (token.type) {
    case 'space':
    case 'def':
    case 'checkbox':
      return []
    case 'heading':
      return inline(token.tokens, { styles: ['bold'] })
    case 'paragraph':
    case 'text':
      return inline(token.tokens ?? [token], { styles: [] })
    case 'code':
      return [{ text: token.text, styles: ['block'] }]
    case 'blockquote':
      return [plain('> '), ...blocks(token.tokens, depth, '\n> ')]
    case 'table':
      return table(token)
    case 'list': {
      const bullet = ({ task, checked }: Tokens.ListItem, index: number) =>
        task ? (checked ? '☑' : '☐') : token.ordered ? `${Number(token.start) + index}.` : '•'
      const items = token.items.map((item, index) => [
        plain(`${'  '.repeat(depth)}${bullet(item, index)} `),
        ...blocks(item.tokens, depth + 1, '\n'),
      ])
      return joined(items, '\n')
    }
    default:
      return [plain(token.raw.trim())]
  }
}

function blocks(tokens: Token[], depth: number, gap: string): Styled[] {
  const groups = (tokens as MarkedToken[]).map((token) => block(token, depth))
  return joined(
    groups.filter((group) => group.length > 0),
    gap,
  )
}

/** Markdown in the few styles that chats have. HTML stays text, and an image becomes a link. */
export function styledText(markdown: string): Styled[] {
  try {
    return blocks(Lexer.lex(markdown), 0, '\n\n')
  } catch {
    // Thousands of nested quotes overflow the stack.
    return [plain(markdown)]
  }
}
