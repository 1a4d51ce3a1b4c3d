import { type HttpConnection, type HttpOperation, recordFields } from '@baton/spec'

/** Where the thing is, when to ask again, and whether the operation will go away. */
const DIRECTIONS = /^(link|retry-after|deprecation|sunset|warning)$|(^|-)(location|entityid|asyncoperation)$/
/** Every API names these its own way: X-Total-Count, X-Next-Page, X-WP-TotalPages, X-Ms-Continuation. */
const PAGING =
  /(^|-)((next|prev|previous|total|per)(page|pages|cursor|token|count)?|pages?|paging|pagination|cursor|continuation|offset|count|range|has-?more)(-|$)/
/** With no body, the headers are the whole answer. */
const IN_PLACE_OF_BODY = /^(allow|etag|last-modified)$|-id$/
const OF_THE_UNSENT_BODY = /^content-(length|type|disposition)$/
const VERSION = /^(etag|last-modified)$/
const PLUMBING = /request-?id|trace|correlation|session|cookie|rate-?limit|^x-amz-cf-/

const titleCase = (name: string) => name.replace(/\b[a-z]/g, (letter) => letter.toUpperCase())

const takesCondition = ({ headerParameters }: HttpOperation) =>
  recordFields(headerParameters).some(({ name }) => /^if-/i.test(name))

/** The headers that a model can act on, as `Name: value`. The rest would cost tokens in every result, and may hold a session. */
export function tellingHeaders(
  headers: Headers,
  { connection, operation, isEmpty }: { connection: HttpConnection; operation: HttpOperation; isEmpty: boolean },
): string[] {
  const wanted = [DIRECTIONS, PAGING]
  if (isEmpty) wanted.push(IN_PLACE_OF_BODY)
  if (operation.method === 'HEAD') wanted.push(OF_THE_UNSENT_BODY)
  if (Object.values(connection.operations ?? {}).some(takesCondition)) wanted.push(VERSION)
  return [...headers]
    .filter(([name, value]) => value && !PLUMBING.test(name) && wanted.some((pattern) => pattern.test(name)))
    .map(([name, value]) => `${titleCase(name)}: ${value}`)
}
