import { unescape as decodeLeniently } from 'node:querystring'
import {
  BatonError,
  ellipsize,
  type HttpArgument,
  type HttpOperation,
  own,
  PATH_PLACEHOLDER,
  type PathStyle,
  writeJson,
} from '@baton/spec'
import { asText, type Pair, queryPairs } from './query-pairs.ts'

export type GivenArgument = HttpArgument & { value: unknown }

const MAX_DECODINGS = 5
/** A separator, a control character, or nothing but dots. Some servers drop spaces, and what follows a semicolon. */
const LEAVES_SEGMENT = /[/\\\p{Cc}]|^[.\s]*(;|$)/u

/** The round trip mends half of a surrogate pair, which could not be encoded. */
const encode = (text: string) => encodeURIComponent(Buffer.from(text).toString())

const listed = (value: unknown) => [value ?? ''].flat().map(asText).join(',')

/** Each proxy on the way may decode a path once more, so a value must be harmless in every such reading. */
function staysInSegment(text: string, decodings = 0): boolean {
  if (LEAVES_SEGMENT.test(text) || decodings > MAX_DECODINGS) return false
  const decoded = decodeLeniently(text.normalize('NFKC'))
  return decoded === text || staysInSegment(decoded, decodings + 1)
}

function inPath({ argument, value }: GivenArgument, style: PathStyle | undefined): string {
  const text = listed(value)
  // An API that wants its slashes encoded says so, and a model may then do that itself.
  const parts = style ? text.split(style === 'encoded' ? /\/|%2f/i : '/') : [text]
  if (parts.every((part) => staysInSegment(part))) {
    return parts.map((part) => encode(part).replaceAll('%2C', ',')).join(style === 'encoded' ? '%2F' : '/')
  }
  const rule = style
    ? `"${argument}" goes into a URL's path, so no part between its slashes can be empty, be only dots, or hold a backslash, an encoded slash or a line break.`
    : `"${argument}" is one part of a URL's path, so it cannot be empty, be only dots, or hold a slash or a line break, plain or encoded.`
  const remedy =
    !style && /\/|%2f/i.test(text) ? " The builder can allow slashes in the operation's Path Parameters." : ''
  throw new BatonError(
    'invalid-arguments',
    `${rule} No request was made for ${writeJson(ellipsize(text, 200))}.${remedy}`,
  )
}

/** The address of a call. Arguments are only ever encoded into its path and its query, so the origin is the base's. */
export function requestUrl(base: URL, operation: HttpOperation, given: GivenArgument[], credential?: Pair): URL {
  const [, path = '', query = ''] = /^\/?([^?]*)\??(.*)$/s.exec(operation.path?.trim() ?? '') ?? []
  const fill = (template: string, write: (argument: GivenArgument) => string) =>
    template.replace(PATH_PLACEHOLDER, (placeholder, name) => {
      const argument = given.find((each) => each.place === 'path' && each.name === name)
      return argument ? write(argument) : placeholder
    })

  const url = new URL(base)
  const segment = (argument: GivenArgument) => inPath(argument, own(operation.pathStyles, argument.name))
  if (operation.path?.trim().match(/^[^?]/)) url.pathname = `${base.pathname.replace(/\/$/, '')}/${fill(path, segment)}`

  const fixed = [base.search.slice(1), fill(query, ({ value }) => encode(listed(value)))].filter(Boolean)
  const decided = [...new URLSearchParams(fixed.join('&')).keys(), credential?.[0]]
  const inQuery = given.filter(({ place }) => place === 'query')
  const pairs = inQuery.flatMap(({ name, value }) =>
    // The keys of a flat record are the model's, and must not stand in for another parameter, which may be bound.
    queryPairs(name, value, own(operation.queryStyles, name)).filter(
      ([key]) => !decided.includes(key) && (key === name || !inQuery.some((other) => other.name === key)),
    ),
  )
  if (credential) pairs.push(credential)
  url.search = [...fixed, ...pairs.map((pair) => pair.map(encode).join('='))].join('&')
  return url
}
