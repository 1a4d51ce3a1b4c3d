import { unescape as decode } from 'node:querystring'
import { leavesOf } from '@baton/spec'

const PIECES = /[^\s/?&=;,<>"#]+/g

/** An address in a header often repeats the request's, whose bound values no model may see. */
export function withoutBound(header: string, values: unknown[]): string {
  const hidden = new Set(
    leavesOf(values)
      .filter((leaf) => leaf !== null)
      .map(String)
      .flatMap((text) => [text, ...(text.match(PIECES) ?? [])]),
  )
  const isHidden = (piece: string) => hidden.has(decode(piece)) || hidden.has(decode(piece.replaceAll('+', ' ')))
  return header.replace(PIECES, (piece) => (isHidden(piece) ? '[hidden]' : piece))
}
