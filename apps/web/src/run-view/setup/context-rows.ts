export interface ContextRow {
  key: string
  value: string
}

/** Why a row cannot be sent, if it cannot. An empty row is simply left out. */
export function rowFault(rows: ContextRow[], index: number): string | undefined {
  const key = rows[index]?.key.trim()
  if (!key) return rows[index]?.value ? 'Give this value a key.' : undefined
  const isRepeat = rows.slice(0, index).some((earlier) => earlier.key.trim() === key)
  return isRepeat ? `"${key}" is set twice. Rename or remove one.` : undefined
}

/** Throws rather than drop a value that the tester typed. */
export function contextOf(rows: ContextRow[]): Record<string, string> | undefined {
  const fault = rows.map((_, index) => rowFault(rows, index)).find(Boolean)
  if (fault) throw new Error(`The context has a mistake. ${fault}`)
  const entries = rows.filter(({ key }) => key.trim()).map(({ key, value }) => [key.trim(), value])
  return entries.length > 0 ? Object.fromEntries(entries) : undefined
}
