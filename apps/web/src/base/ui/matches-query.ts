/** Whether every word of the query is in the text, in any order and case. */
export function matchesQuery(text: string, query: string): boolean {
  const lower = text.toLowerCase()
  return query
    .toLowerCase()
    .split(/\s+/)
    .every((word) => lower.includes(word))
}
