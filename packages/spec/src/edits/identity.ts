import { uniqueName } from '../document/suggest-name.ts'

type Entry = { id?: string }

/** Where a renamed entry still holds the id that this one would get, it gets another: they must not share their state. */
export function withFreeId<T extends object>(entry: T & Entry, name: string, others: Record<string, object> = {}): T {
  const wanted = entry.id ?? name
  const id = uniqueName(
    wanted,
    Object.entries<Entry>(others).map(([other, { id }]) => id ?? other),
  )
  return id === wanted ? entry : { ...entry, id }
}

/** Writes out the id of an entry that is being renamed, so that what is stored under it stays its own. */
export function keepId(entry: object & Entry, from: string, to: string): void {
  entry.id ??= from
  if (entry.id === to) delete entry.id
}
