import { BatonError } from '../baton-error.ts'
import { breachOf, NAME_RULE } from '../document/name-rules.ts'
import { kebabCase } from '../document/suggest-name.ts'
import { own } from '../own.ts'

type Named<T> = Record<string, T> | undefined

/** Why `name` cannot be added to `record`, if it cannot. `noun` comes with its article: "an agent". */
export function newNameFault(record: Named<unknown>, name: string, noun: string, rule = NAME_RULE) {
  const breach = breachOf(rule, name)
  if (breach) return new BatonError('invalid-name', breach)
  if (!record || !Object.hasOwn(record, name)) return undefined
  return new BatonError('name-taken', `There is ${noun} named "${name}" already. Choose another name.`)
}

export function assertFreeName(...check: Parameters<typeof newNameFault>): void {
  const fault = newNameFault(...check)
  if (fault) throw fault
}

export function existing<T>(record: Named<T>, name: string, noun: string): T {
  const value = own(record, name)
  if (value !== undefined) return value
  throw new BatonError(
    `unknown-${kebabCase(noun)}`,
    `There is no ${noun} named "${name}". It may have been renamed or deleted.`,
  )
}

/** A copy in which `to` stands where `from` stood, so that an export changes by one line. */
export function withKeyRenamed<T>(record: Named<T>, from: string, to: string): Record<string, T> {
  return Object.fromEntries(Object.entries(record ?? {}).map(([key, value]) => [key === from ? to : key, value]))
}

/** Removes one entry of `parent[section]`, and the section with its last entry. */
export function removeEntry<K extends string>(parent: { [_ in K]?: Named<unknown> }, section: K, name: string): void {
  const record: Named<unknown> = parent[section]
  if (!record || !Object.hasOwn(record, name)) return
  delete record[name]
  if (Object.keys(record).length === 0) delete parent[section]
}

export const listNames = (names: string[]): string =>
  names.length > 5 ? `${names.slice(0, 5).join(', ')} and ${names.length - 5} more` : names.join(', ')
