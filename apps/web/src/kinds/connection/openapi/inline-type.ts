import { checkType, isRecord, type JsonSchema, own, shorten } from '@baton/spec'
import { asList, asNode, asText, type Node, type Resolve } from './references.ts'

/** A type goes to the model with every request, so a huge one is cut off at the depth at which it fits. */
const DEPTHS = [10, 6, 4, 3, 2, 1]
const MAX_NODES = 400
const DESCRIPTION_CHARS = 1_000
const JSON_TYPES: unknown[] = ['string', 'number', 'integer', 'boolean', 'object', 'array', 'null']

const isCount = (value: unknown) => Number.isInteger(value) && Number(value) >= 0

/** The keywords that are kept as they are, if they are well formed. Any other is left for the server to enforce. */
const KEPT: Record<string, (value: unknown) => boolean> = {
  type: (value) => JSON_TYPES.includes(value),
  enum: (value) => asList(value).length > 0,
  const: () => true,
  default: (value) => value !== null,
  format: (value) => typeof value === 'string',
  contentMediaType: (value) => typeof value === 'string',
  pattern: (pattern) => !checkType({ pattern }),
  minimum: Number.isFinite,
  maximum: Number.isFinite,
  exclusiveMinimum: Number.isFinite,
  exclusiveMaximum: Number.isFinite,
  minLength: isCount,
  maxLength: isCount,
  minItems: isCount,
  maxItems: isCount,
}

const distinct = <T>(items: T[]) => [...new Set(items)]

/** One type with the fields of both, which forms can show and bind. */
function merged(first: JsonSchema, second: JsonSchema): JsonSchema {
  const type = { ...first, ...second }
  if (first.properties && second.properties) {
    const properties = { ...asNode(first.properties) }
    for (const [name, field] of Object.entries(second.properties)) {
      properties[name] = merged(asNode(own(properties, name)), field)
    }
    type.properties = properties
  }
  if (first.required && second.required) type.required = distinct([first.required, second.required].flat())
  return type
}

class TooLarge extends Error {}

function inlineTo(maxDepth: number, root: unknown, resolve: Resolve): JsonSchema {
  let nodes = 0

  function inline(written: unknown, depth: number, above: unknown[]): JsonSchema {
    if (++nodes > MAX_NODES * (maxDepth > 1 ? 1 : 10)) throw new TooLarge('Its arguments have too many fields.')
    const node = resolve(written)
    const type: Node = Object.fromEntries(Object.entries(node).filter(([key, value]) => own(KEPT, key)?.(value)))
    const types = distinct(asList(node.type).filter((name) => JSON_TYPES.includes(name)))
    if (types.length > 0) type.type = types
    if (node.properties || asList(node.allOf).some((part) => resolve(part).properties)) type.type ??= 'object'
    const description = asText(node.description)
    if (description) type.description = shorten(description, DESCRIPTION_CHARS)

    // Where a type holds itself, or is too deep, any value of its kind passes.
    const { $ref } = asNode(written)
    if (depth >= maxDepth || above.includes($ref)) return type.type === 'array' ? { ...type, items: {} } : type
    const trail = $ref ? [...above, $ref] : above
    const child = (schema: unknown) => inline(schema, depth + 1, trail)
    const sibling = (schema: unknown) => inline(schema, depth, trail)

    const fields = Object.entries(asNode(node.properties))
    const readOnly = fields.filter(([, field]) => resolve(field).readOnly === true).map(([name]) => name)
    const isWritable = (name: unknown) => typeof name === 'string' && !readOnly.includes(name)
    const writable = fields.filter(([name]) => isWritable(name))
    if (writable.length > 0) type.properties = Object.fromEntries(writable.map(([name, field]) => [name, child(field)]))
    const required = distinct(asList(node.required).filter(isWritable))
    if (required.length > 0) type.required = required
    if (node.items || [type.type].flat().includes('array')) type.items = child(node.items)
    if (isRecord(node.additionalProperties)) type.additionalProperties = child(node.additionalProperties)
    else if (node.additionalProperties === true || node.patternProperties) type.additionalProperties = true
    // Branches that were cut or loosened may overlap, which `oneOf` would refuse.
    const branches = asList(node.anyOf ?? node.oneOf)
    if (branches.length > 0) type.anyOf = branches.map(sibling)
    return [...asList(node.allOf).map(sibling), type].reduce(merged)
  }

  return inline(root, 0, [])
}

/** A description's schema as a type that stands alone: no references, no `allOf`, and no fields that are only read. */
export function inlineType(schema: unknown, resolve: Resolve, [depth = 1, ...shallower] = DEPTHS): JsonSchema {
  try {
    return inlineTo(depth, schema, resolve)
  } catch (error) {
    if (error instanceof TooLarge && shallower.length > 0) return inlineType(schema, resolve, shallower)
    throw error
  }
}
