/** About 250 tokens of English, which the smallest embedding models still read whole. */
const MAX_CHARS = 1_000
/** Where to cut, the best first: after a paragraph, a sentence, a line or a word. */
const BREAKS = [/^.*\n[ \t]*\n/s, /^.*(?:[.!?]\s|[。！？])/s, /^.*\n/s, /^.*\s/s]

/**
 * Cuts text into passages. `end` is where each ends in the text.
 * @param {string} text
 */
export function* splitText(text) {
  for (let start = 0, end = 0; start < text.length; start = end) {
    end = Math.min(start + MAX_CHARS, text.length)
    if (end < text.length) {
      const earliest = start + MAX_CHARS / 2
      const tail = text.slice(earliest, end)
      const kept =
        BREAKS.map((pattern) => pattern.exec(tail)?.[0]).find(Boolean) ?? tail.replace(/[\uD800-\uDBFF]$/, '')
      end = earliest + kept.length
    }
    const passage = text.slice(start, end).trim()
    if (/[\p{L}\p{N}]/u.test(passage)) yield { text: passage, end }
  }
}
