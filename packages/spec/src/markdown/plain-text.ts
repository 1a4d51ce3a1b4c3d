import { decodeHTML } from 'entities'
import type { Token } from 'marked'

/** What a Markdown token without children says. */
export function textOfLeaf(token: Token): string {
  if (token.type === 'br' || (token.type === 'html' && /^<br\s*\/?>$/i.test(token.raw))) return '\n'
  if (token.type === 'text') return decodeHTML(token.text)
  return 'text' in token ? token.text : token.raw
}

/** Markdown without its marks. A link keeps its address. */
export function plainText(tokens: Token[]): string {
  const textOf = (token: Token) => {
    const text = 'tokens' in token && token.tokens ? plainText(token.tokens) : textOfLeaf(token)
    return token.type === 'link' && !token.href.endsWith(text) ? `${text} (${token.href})` : text
  }
  return tokens.map(textOf).join('')
}
