import { isRecord, type JsonSchema } from '@baton/spec'
import { mapSubschemas } from './map-subschemas.ts'

const UNIONS = ['anyOf', 'oneOf']
const records = (list: unknown) => (Array.isArray(list) ? list.filter(isRecord) : [])

function mended(schema: JsonSchema): JsonSchema {
  const { required, pattern, ...copy } = mapSubschemas(schema, mended)
  if (Array.isArray(required)) copy.required = required
  // OpenAI reads a pattern as Python does, which knows no Unicode properties.
  if (typeof pattern === 'string' && !/\\p\{/i.test(pattern)) copy.pattern = pattern
  if (Array.isArray(copy.items)) copy.items = copy.items.length > 0 ? { anyOf: copy.items } : {}
  if ([copy.type].flat().includes('array') && !isRecord(copy.items)) copy.items = {}
  return copy
}

/** The root must be a plain object. The fields of its `allOf` join it, and those of a union do as optional ones. */
function flattened(root: JsonSchema): JsonSchema {
  const { allOf, anyOf, oneOf, not, enum: choices, ...own } = root
  const all = [...records(allOf).map(flattened), own]
  const either = UNIONS.flatMap((keyword) => records(root[keyword]).map(flattened))
  const properties = Object.assign({}, ...[...either, ...all].map((part) => part.properties))
  const required = [...new Set(all.flatMap((part) => part.required ?? []))]
  return { ...own, type: 'object', properties, ...(required.length > 0 && { required }) }
}

const copies = new WeakMap<JsonSchema, JsonSchema>()

/**
 * A copy of a tool's parameters that the services accept. They refuse a whole call over one flaw in one tool, such as a
 * list with no `items`. The copy may allow more than the original, which is what the arguments are checked against.
 */
export function sendableParameters(parameters: JsonSchema): JsonSchema {
  const copy = copies.get(parameters) ?? flattened(mended(parameters))
  copies.set(parameters, copy)
  return copy
}
