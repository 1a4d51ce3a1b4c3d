import { setImmediate } from 'node:timers/promises'
import { type Handler, Parser, type ParserOptions } from 'htmlparser2'

const CHUNK_CHARS = 16_384
/** The parser's time for each tag grows with the depth, and so does the stack of whatever walks its tree. */
const MAX_DEPTH = 1_000

/** Parses a piece at a time, so that the server goes on answering. Returns false if the text is nested too deeply. */
export async function parseMarkup(
  text: string,
  /** `deepest` is the greatest depth that it has seen. */
  handler: Partial<Handler> & { deepest: number },
  options?: ParserOptions,
): Promise<boolean> {
  const parser = new Parser(handler, options)
  for (let start = 0; start < text.length; start += CHUNK_CHARS) {
    parser.write(text.slice(start, start + CHUNK_CHARS))
    if (handler.deepest > MAX_DEPTH) return false
    await setImmediate()
  }
  parser.end()
  return true
}
