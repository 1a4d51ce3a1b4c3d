import { checkType, compareNumbers, isJsonNumber, type JsonNumber, shorten, writeJson } from '@baton/spec'
import { asList, asText, type Node } from './references.ts'

const DESCRIPTION_CHARS = 1_000
const JSON_TYPES: unknown[] = ['string', 'number', 'integer', 'boolean', 'object', 'array', 'null']

export const distinct = <T>(items: T[]) => [...new Set(items)]

const isCount = (value: unknown) => Number.isInteger(value) && Number(value) >= 0
const isText = (value: unknown) => typeof value === 'string'

const last = (values: unknown[]) => values.at(-1)
const highest = (values: unknown[]) => (values as JsonNumber[]).toSorted(compareNumbers).at(-1)
const lowest = (values: unknown[]) => (values as JsonNumber[]).toSorted(compareNumbers)[0]

/** What all of the lists have. Lists with nothing in common are meant as an override, so the last stands. */
function common(lists: unknown[]): unknown[] {
  const all = lists.map((list) => new Set(asList(list).map((item) => writeJson(item))))
  const shared = asList(last(lists)).filter((item) => all.every((items) => items.has(writeJson(item))))
  return shared.length > 0 ? shared : asList(last(lists))
}

/** The keywords that are kept if they are well formed, and how several make one. The server enforces any other. */
const KEPT: Record<string, [isWellFormed: (value: unknown) => boolean, merge: (values: unknown[]) => unknown]> = {
  enum: [(value) => asList(value).length > 0, common],
  const: [() => true, last],
  default: [(value) => value !== null, last],
  format: [isText, last],
  contentMediaType: [isText, last],
  description: [(value) => !!asText(value), (texts) => shorten(String(last(texts)).trim(), DESCRIPTION_CHARS)],
  minimum: [isJsonNumber, highest],
  maximum: [isJsonNumber, lowest],
  exclusiveMinimum: [isJsonNumber, highest],
  exclusiveMaximum: [isJsonNumber, lowest],
  minLength: [isCount, highest],
  maxLength: [isCount, lowest],
  minItems: [isCount, highest],
  maxItems: [isCount, lowest],
}

const typesOf = ({ type }: Node) => distinct([type].flat().filter((name) => JSON_TYPES.includes(name)))

function mergedTypes(parts: Node[]): unknown[] {
  const lists = parts.map((part) => typesOf(part).filter((name) => name !== 'null')).filter((list) => list.length > 0)
  const hasInteger = lists.some((list) => list.includes('integer'))
  const shared = common(lists.map((list) => (hasInteger && list.includes('number') ? [...list, 'integer'] : list)))
  const types = shared.length === 0 && parts.some((part) => part.properties) ? ['object'] : distinct(shared)
  // Descriptions make a shared schema nullable by saying so beside it, so the last word counts.
  const decisive = parts.findLast((part) => part.nullable === true || typesOf(part).length > 0) ?? {}
  const takesNull = typesOf(decisive).includes('null') || (decisive.nullable === true && types.length > 0)
  return takesNull ? [...types, 'null'] : types
}

/** The keywords that hold no schema, for a value that must fit all of `parts`. */
export function mergeKeywords(parts: Node[]): Node {
  const types = mergedTypes(parts)
  const merged: Node = types.length > 0 ? { type: types.length > 1 ? types : types[0] } : {}
  for (const [keyword, [isWellFormed, merge]] of Object.entries(KEPT)) {
    const values = parts.map((part) => part[keyword]).filter((value) => value !== undefined && isWellFormed(value))
    if (values.length > 0) merged[keyword] = merge(values)
  }
  const [pattern, ...more] = distinct(parts.map((part) => part.pattern)).filter(
    (pattern) => isText(pattern) && !checkType({ pattern }),
  )
  if (pattern) merged.pattern = pattern
  if (more.length > 0) merged.allOf = more.map((pattern) => ({ pattern }))
  return merged
}
