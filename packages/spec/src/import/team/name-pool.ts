import { MAX_NAME_LENGTH } from '../../document/name-rules.ts'
import { identifierSchema } from '../../document/names.ts'
import { suggestName } from '../../document/suggest-name.ts'

/** Gives out valid names that differ from each other, also in a URL, where case is lost. */
export class NamePool {
  readonly #taken = new Set<string>()
  readonly #numbers = new Map<string, number>()

  constructor(readonly fallback: string) {}

  /** A name in camel case, from any title. With `verbatim`, a title that is a valid identifier stays as it is. */
  take(title: string, verbatim = false): string {
    const isValid = (name: string) => identifierSchema.safeParse(name).success
    const suggest = (text: string) => suggestName(text.slice(0, 200), { style: 'camel', fallback: this.fallback })
    const wanted = verbatim && isValid(title) ? title : suggest(title)
    const base = isValid(wanted) ? wanted : suggest(`${wanted} ${this.fallback}`)
    let [name, number] = [base, this.#numbers.get(base) ?? 1]
    while (this.#taken.has(name.toLowerCase())) name = base.slice(0, MAX_NAME_LENGTH - String(++number).length) + number
    this.#numbers.set(base, number)
    this.#taken.add(name.toLowerCase())
    return name
  }
}
