const MAX_MATCHES = 500

/** Where `query` stands in `text`, in any case, as start and end offsets. The query is plain text. */
export function findMatches(text: string, query: string): [start: number, end: number][] {
  if (!query) return []
  const pattern = new RegExp(query.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'), 'giu')
  const matches: [number, number][] = []
  for (const { index, 0: found } of text.matchAll(pattern)) {
    if (matches.push([index, index + found.length]) === MAX_MATCHES) break
  }
  return matches
}
