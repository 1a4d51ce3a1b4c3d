import { MAX_NAME_LENGTH } from '../../document/name-rules.ts'
import { kebabCase } from '../../document/suggest-name.ts'
import type { SecretRef } from '../../secrets/secret-ref.ts'
import { looksRandom, replaceCredentials, URLS, WORDS } from '../../secrets/typed-credentials.ts'

/** Stands where a credential stood, and no secret can. */
export const REMOVED = 'REMOVED'

/** For a text in which a random word is more likely a key than an ID. */
export const withoutRandomWords = (text: string): string =>
  text.replace(WORDS, (word) => (looksRandom(word) ? REMOVED : word))

/** Keeps credentials out of a project: it names a secret for each, and wipes their values from every text. */
export class Credentials {
  /** What each secret is for, by its name. */
  readonly secrets = new Map<string, { where: string; purpose: string }>()
  readonly #names = new Map<string, string>()
  readonly #values = new Set<string>()

  /** Has a value wiped wherever else it stands. */
  forget(value: string): void {
    for (const word of value.match(WORDS) ?? []) {
      if (looksRandom(word) || (word.length >= 8 && /\d/.test(word) && /[a-z]/i.test(word))) this.#values.add(word)
    }
  }

  /** The secret that takes a credential's place. The same title and value give the same secret. */
  secret(title: string, use: { where: string; purpose: string; value?: string }): SecretRef {
    const { value = '', ...purpose } = use
    this.forget(value)
    const words = kebabCase(title.slice(0, 200)).replaceAll('-', '_').toUpperCase()
    const base = (/^[A-Z]/.test(words) ? words : `KEY_${words}`.replace(/_$/, '')).slice(0, MAX_NAME_LENGTH - 8)
    const key = `${title}\n${value}`
    const secret = this.#names.get(key) ?? (this.secrets.has(base) ? `${base}_${this.secrets.size + 1}` : base)
    this.#names.set(key, secret)
    if (!this.secrets.has(secret)) this.secrets.set(secret, purpose)
    return { secret }
  }

  /** The text with `REMOVED` for each credential that was met elsewhere, or that shows itself as one. */
  wipe(text: string): string {
    const plain = text.replace(URLS, (url) => url.replace(/(?<=:\/\/)[^/]*@/, ''))
    return replaceCredentials(plain, () => REMOVED, this.#values)
  }
}
