/** About 250 tokens of English, which the smallest embedding models still read whole. */
export const PASSAGE_CHARS = 1_000
/** Where to cut, the best first: after a paragraph, a sentence, a line or a word. */
const BREAKS = [/^.*\n[ \t]*\n/s, /^.*(?:[.!?]\s|[。！？])/s, /^.*\n/s, /^.*\s/s]

/** Cuts text into pieces of at most `limit` characters. */
export function* splitText(text: string, limit = PASSAGE_CHARS): Generator<string> {
  for (let start = 0, end = 0; start < text.length; start = end) {
    end = Math.min(start + limit, text.length)
    if (end < text.length) {
      const earliest = start + Math.floor(limit / 2)
      const tail = text.slice(earliest, end)
      const kept =
        BREAKS.map((pattern) => pattern.exec(tail)?.[0]).find(Boolean) ?? tail.replace(/[\uD800-\uDBFF]$/, '')
      end = earliest + kept.length
    }
    yield text.slice(start, end).trim()
  }
}
