import { type Styled, styledText } from './styled-text.ts'

/** How one service writes styles. */
export interface Dialect {
  /** Of a message with its markup, in UTF-16 units. */
  maxLength: number
  write(piece: Styled): string
}

const graphemes = new Intl.Segmenter()

/** The last place up to `limit` where a reader would not mind a cut, unless that leaves the message half empty. */
function cutPoint(text: string, limit: number): number {
  if (limit >= text.length) return limit
  for (const gap of ['\n\n', '\n', ' ']) {
    const index = text.lastIndexOf(gap, limit)
    if (index > limit / 2) return index
  }
  return graphemes.segment(text).containing(limit)?.index || limit
}

/** Each message is written on its own, so a style or a code block that is cut is whole in both. */
export function splitReply(markdown: string, { maxLength, write }: Dialect): string[] {
  let text = ''
  let pieces = styledText(markdown).map((read) => {
    // An address that would leave its message no room is given as text, which can be cut.
    const fits = !read.href || write({ ...read, text: '.' }).length <= maxLength / 2
    const piece = fits ? read : { styles: read.styles, text: `${read.text} (${read.href})` }
    text += piece.text
    return { ...piece, offset: text.length - piece.text.length }
  })
  const messages: string[] = []
  for (let start = 0; start < text.length; ) {
    pieces = pieces.filter((piece) => piece.offset + piece.text.length > start)
    const near = pieces.filter(({ offset }) => offset < start + maxLength)
    const written = (length: number) =>
      near
        .map((piece) => {
          const [from, to] = [start, start + length].map((index) => Math.max(0, index - piece.offset))
          const part = piece.text.slice(from, to)
          return part && write({ ...piece, text: part })
        })
        .join('')
        .trim()

    const rest = text.slice(start, start + 2 * maxLength)
    let length = cutPoint(rest, Math.min(rest.length, maxLength))
    let message = written(length)
    while (message.length > maxLength && length > 1) {
      length = cutPoint(rest, Math.max(1, Math.floor((length * maxLength) / message.length)))
      message = written(length)
    }
    if (message) messages.push(message)
    start += length
  }
  return messages
}
