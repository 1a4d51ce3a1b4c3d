// Finds the keys and passwords that people type into texts, where the name of a secret should stand.
import { kebabCase } from '../document/suggest-name.ts'

const CREDENTIAL_WORD =
  /(^|-)(key|apikey|token|secret|password|passwd|pwd|pass|auth|authorization|credentials?|signature|sig|appid|cookie|jwt|bearer|hapikey|accesskey|accesstoken|apitoken)$/
/** Plugins have names of their own for a key, such as `authorization_code`. */
const CREDENTIAL_PART = /auth(?!or(?!iz))|passw|secret|credential|key-?id/
const HARMLESS_NAME = /(^|-)(page|next|sort|project|issue|idempotency|partition)-(key|token)$/

/** Whether a parameter or a field of this name holds a credential. */
export function namesCredential(name: string): boolean {
  const words = kebabCase(name.slice(0, 200))
  return (CREDENTIAL_WORD.test(words) || CREDENTIAL_PART.test(words)) && !HARMLESS_NAME.test(words)
}

/** Whether a value is random enough to be a key. A record's ID may be as well, and cannot be told from one. */
export const looksRandom = (value: string): boolean =>
  value.length >= 16 &&
  !/\s/.test(value) &&
  (/^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i.test(value) ||
    value
      .split(/[^A-Za-z\d]/)
      .some(
        (run) =>
          run.length >= 12 &&
          ((run.match(/\d[A-Za-z]|[A-Za-z]\d/g)?.length ?? 0) >= 3 || (run.match(/[a-z][A-Z]/g)?.length ?? 0) >= 5),
      ))

const KNOWN_KEY =
  /^(sk-|sk_|rk_|pk_live|gh[opsu]_|github_pat_|glpat-|xox[a-z]-|AIza|AKIA|ya29\.|eyJ|hf_|gsk_|pplx-|tvly-|fc-|apify_api_|ntn_|secret_|shpat_|SG\.|r8_|xai-|jina_|pat[A-Za-z\d]{14}\.)/

export const WORDS = /[\w~+%-]+(?:\.[\w~+%-]+)*/g
export const URLS = /\b[a-z][a-z+]{1,15}:\/\/[^\s"'`<>)\]]+/gi
const LABELLED =
  /\b([\w-]{1,60})(\\?["'`*]{0,3} {0,3}[:=] {0,3}\\?["'`*]{0,3} ?|(?<=bearer|basic) )(?=([^\s"'`,;&<>\\]{8,400}))/gi
/** Addresses that are themselves the key. */
const KEYED_URL = /hook|\/bot\d|mcp|\/sse\b|trigger/i

/** Puts what `standIn` gives in the place of each credential that shows itself as one, or is `known`. */
export function replaceCredentials(
  text: string,
  standIn: (credential: string) => string,
  known?: ReadonlySet<string>,
): string {
  const labelled = new Set<string>()
  for (const [, name = '', , value = ''] of text.matchAll(LABELLED)) {
    const isKey = /\d/.test(value) && /[a-z]/i.test(value) && (/^basic$/i.test(name) || namesCredential(name))
    if (isKey) for (const word of value.match(WORDS) ?? []) if (word.length >= 6) labelled.add(word)
  }
  return text
    .replace(URLS, (url) => {
      const plain = url
        .replace(/^([^/]*\/\/[^/:]*:)([^/]+)(?=@)/, (_, start, password) => start + standIn(password))
        .replace(/([?&]([\w-]{1,60})=)([^&#{$][^&#]*)/g, (pair, start, name, value) =>
          namesCredential(name) ? start + standIn(value) : pair,
        )
      if (!KEYED_URL.test(plain)) return plain
      const [, origin = '', rest = ''] = /^([^/]*\/\/[^/]*)(.*)$/.exec(plain) ?? []
      return origin + rest.replace(WORDS, (word) => (looksRandom(word) ? standIn(word) : word))
    })
    .replace(WORDS, (word) =>
      known?.has(word) || labelled.has(word) || (KNOWN_KEY.test(word) && looksRandom(word)) ? standIn(word) : word,
    )
}
