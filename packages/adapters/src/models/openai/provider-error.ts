import { ModelError } from '@baton/engine'
import { ellipsize } from '@baton/spec'
import { nameProvider, type Provider } from '../provider.ts'

const MAX_QUOTE_CHARS = 400

export interface Fault {
  code: string
  /** Continues a sentence that opens with the provider's name. */
  what: string
  /** Text from the server or the network. It may hold the key, so nothing from outside goes anywhere else. */
  quote?: string
  remedy?: string
  retryable?: boolean
  retryAfterMs?: number
}

function hideKey(text: string, apiKey: string | undefined): string {
  const key = apiKey?.trim()
  if (!key) return text
  const forms = [key, JSON.stringify(key).slice(1, -1), new URLSearchParams({ key }).toString().slice(4)]
  return forms.reduce((hidden, form) => hidden.replaceAll(form, '[key]'), text)
}

/** The error has no `cause`, because a logger would print the server's words from it, key and all. */
export function providerError(provider: Provider, { code, what, quote, remedy, ...retry }: Fault): ModelError {
  // The key is hidden first: cutting could leave a part of it that no longer matches.
  const said = hideKey(quote ?? '', provider.apiKey)
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
  const shown = ellipsize(said, MAX_QUOTE_CHARS)
  const sentence = `${nameProvider(provider)} ${what}${shown && `: ${shown}`}`.replace(/(?<![.!?…])$/, '.')
  return new ModelError(code, remedy ? `${sentence} ${remedy}` : sentence, retry)
}
