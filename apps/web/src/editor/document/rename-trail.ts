import { own, type Project, RESOURCE_SECTIONS } from '@baton/spec'

type Named = Readonly<Record<string, unknown>> | undefined

const NAMED_SECTIONS = ['agents', 'definitions', 'triggers', ...RESOURCE_SECTIONS] as const

/** A rename keeps an entry's place, so it shows as exactly one key that differs. */
function findRename(before: Named, after: Named): [string, string] | undefined {
  if (before === after || !before || !after) return undefined
  const [old, now] = [Object.keys(before), Object.keys(after)]
  if (old.length !== now.length) return undefined
  const changed = old.flatMap((key, index): [string, string][] => (key === now[index] ? [] : [[key, now[index] ?? '']]))
  return changed.length === 1 ? changed[0] : undefined
}

export const toolsOf = (holder: object | undefined): Named =>
  holder && 'tools' in holder ? (holder.tools as Named) : undefined

/**
 * Remembers what was renamed to what, by watching the document change. That covers undo, redo and other tabs alike.
 * A scope is a section's name, or `toolScope` of an agent or definition.
 */
export class RenameTrail {
  readonly #successors = new Map<string, string>()
  readonly #identities = new Map<string, string>()
  #count = 0

  /** Grows with every rename. */
  get count(): number {
    return this.#count
  }

  observe(before: Project, after: Project): void {
    for (const section of NAMED_SECTIONS) {
      if (before[section] === after[section]) continue
      this.#note(section, findRename(before[section], after[section]))
      for (const [name, holder] of Object.entries<object>(after[section] ?? {})) {
        const rename = findRename(toolsOf(own<object>(before[section], name)), toolsOf(holder))
        if (rename) this.#note(this.toolScope(section, name), rename)
      }
    }
  }

  /** A key for the thing that has this name now. It stays the same when the thing is renamed. */
  identity(scope: string, name: string): string {
    return this.#identities.get(`${scope}.${name}`) ?? `${scope}.${name}`
  }

  toolScope(section: string, owner: string): string {
    return `${this.identity(section, owner)}.tools`
  }

  /** The name in `record` of the thing that was called `name`; `name` itself if it is in use or leads nowhere. */
  follow(scope: string, record: Named, name: string): string {
    const tried = new Set([name])
    for (const candidate of tried) {
      if (own(record, candidate)) return candidate
      const next = this.#successors.get(`${scope}.${candidate}`)
      if (next) tried.add(next)
    }
    return name
  }

  #note(scope: string, rename: [string, string] | undefined): void {
    if (!rename) return
    const [from, to] = rename
    this.#identities.set(`${scope}.${to}`, this.identity(scope, from))
    this.#identities.set(`${scope}.${from}`, `${scope}.${from}#${++this.#count}`)
    this.#successors.set(`${scope}.${from}`, to)
  }
}
