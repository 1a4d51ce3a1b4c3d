import { ModelError } from '@baton/engine'
import { ellipsize, writeJson } from '@baton/spec'
import { nameProvider, type Provider } from '../provider.ts'

const MAX_QUOTE_CHARS = 400
/** A server may quote the file that it refuses. */
const FILE_DATA = /(?<=base64,)[\w+/\\=.]+|[A-Za-z\d+/]{80}[A-Za-z\d+/=]*/g

export interface Fault {
  code: string
  /** Continues a sentence that opens with the provider's name. */
  what: string
  /** Text from the server or the network. It may hold the key, so nothing from outside goes anywhere else. */
  quote?: string
  remedy?: string
  retryable?: boolean
  retryAfterMs?: number
  /** All that the server said, if it refused the request itself. */
  refusal?: string
}

/** A server has refused a request, which may succeed once it is changed. */
export class Refusal extends ModelError {
  /** Private, so that no logger prints it. */
  readonly #said: string

  constructor(said: string, ...error: ConstructorParameters<typeof ModelError>) {
    super(...error)
    this.#said = said
  }

  says(words: RegExp): boolean {
    return words.test(this.#said)
  }

  /** What the first group of `words` stands for. */
  match(words: RegExp): string | undefined {
    return words.exec(this.#said)?.[1]
  }
}

function hideKey(text: string, apiKey: string | undefined): string {
  const key = apiKey?.trim()
  if (!key) return text
  // Bedrock's access keys are written with colons between their parts.
  const parts = key.split(':').filter((part) => part.length >= 16)
  const forms = [key, ...parts, writeJson(key).slice(1, -1), new URLSearchParams({ key }).toString().slice(4)]
  return forms.reduce((hidden, form) => hidden.replaceAll(form, '[key]'), text)
}

/** The error has no `cause`, because a logger would print the server's words from it, key and all. */
export function providerError(provider: Provider, fault: Fault): ModelError {
  const { code, what, quote, remedy, refusal, ...retry } = fault
  // The key is hidden first: cutting could leave a part of it that no longer matches.
  const said = hideKey(quote ?? '', provider.apiKey)
    .replace(FILE_DATA, '[data]')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
  const shown = ellipsize(said, MAX_QUOTE_CHARS)
  const sentence = `${nameProvider(provider)} ${what}${shown && `: ${shown}`}`.replace(/(?<![.!?…])$/, '.')
  const message = remedy ? `${sentence} ${remedy}` : sentence
  return refusal ? new Refusal(refusal, code, message, retry) : new ModelError(code, message, retry)
}
