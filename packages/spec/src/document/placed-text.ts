import type { Path } from '../problem.ts'
import type { Owner } from './resolve-agent.ts'

/** A text where it stands in a document. */
export interface PlacedText {
  /** Absent outside agents and definitions. */
  owner?: Owner
  path: Path
  text: string
  edit(change: (text: string) => string): void
}

/** The text under `holder[key]`, if there is one. `path` leads to the holder. */
export function textAt(owner: Owner | undefined, holder: object, path: Path, key: string): PlacedText[] {
  const text: unknown = Reflect.get(holder, key)
  if (typeof text !== 'string') return []
  const edit: PlacedText['edit'] = (change) => Reflect.set(holder, key, change(Reflect.get(holder, key)))
  return [{ owner, path: [...path, key], text, edit }]
}
