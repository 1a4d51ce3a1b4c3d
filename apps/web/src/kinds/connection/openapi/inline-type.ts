import { isRecord, type JsonSchema } from '@baton/spec'
import { distinct, mergeKeywords } from './merge-keywords.ts'
import { asList, asNode, type Node, type Resolve } from './references.ts'

/** A type goes to the model with every request, so a huge one is cut off at the depth at which it fits. */
const DEPTHS = [10, 6, 4, 3, 2, 1]
const MAX_NODES = 400

/** A schema, with the references that led to it. */
interface Placed {
  node: Node
  trail: string[]
  /** Whether it lies within itself. */
  isCycle?: boolean
}

const within = ({ trail }: Placed, schema: unknown): Placed => ({ node: asNode(schema), trail })

/** Every schema that a value must fit: these, and those behind their `$ref` and `allOf`. The more specific come later. */
function partsOf(schemas: Placed[], resolve: Resolve, seen = new Set<unknown>()): Placed[] {
  return schemas.flatMap((placed) => {
    const { node, trail, isCycle } = placed
    if (seen.has(node)) return []
    seen.add(node)
    const { $ref } = node
    const below = asList(node.allOf).map((part) => ({ ...placed, node: asNode(part) }))
    if (typeof $ref === 'string' && !seen.has($ref)) {
      seen.add($ref)
      below.unshift({ node: resolve({ $ref }), trail: [...trail, $ref], isCycle: isCycle || trail.includes($ref) })
    }
    return [...partsOf(below, resolve, seen), placed]
  })
}

/** Each field, with all that the parts say of it. */
function fieldsOf(parts: Placed[]): [name: string, schemas: Placed[]][] {
  const fields = new Map<string, Placed[]>()
  for (const part of parts) {
    for (const [name, schema] of Object.entries(asNode(part.node.properties))) {
      fields.set(name, [...(fields.get(name) ?? []), within(part, schema)])
    }
  }
  return [...fields]
}

const readOnlyFields = (parts: Placed[], resolve: Resolve): string[] =>
  fieldsOf(parts)
    .filter(([, schemas]) => partsOf(schemas, resolve).some(({ node }) => node.readOnly === true))
    .map(([name]) => name)

/** Branches that were cut or loosened may overlap, which `oneOf` would refuse, so the two are read alike. */
const unionsOf = (part: Placed): Placed[][] =>
  [part.node.anyOf, part.node.oneOf]
    .map((branches) => asList(branches).map((branch) => within(part, branch)))
    .filter((branches) => branches.length > 0)

class TooLarge extends Error {}

function inlineTo(maxDepth: number, root: unknown, resolve: Resolve): JsonSchema {
  let nodes = 0

  /** `readOnlyAbove` is for a branch of a union, whose fields are also those of the schema that holds it. */
  function inline(schemas: Placed[], depth: number, readOnlyAbove: string[] = []): JsonSchema {
    if (++nodes > MAX_NODES * (maxDepth > 1 ? 1 : 10)) throw new TooLarge('Its arguments have too many fields.')
    const all = partsOf(schemas, resolve)
    const type = mergeKeywords(all.map(({ node }) => node))
    const isList = [type.type].flat().includes('array')
    // Where a type holds itself, or is too deep, any value of its kind passes.
    if (depth >= maxDepth) return isList ? { ...type, items: {} } : type
    const parts = all.filter(({ isCycle }) => !isCycle)
    const under = (keyword: string) =>
      parts.filter(({ node }) => isRecord(node[keyword])).map((part) => within(part, part.node[keyword]))

    const readOnly = [...readOnlyAbove, ...readOnlyFields(all, resolve)]
    const fields = fieldsOf(parts).filter(([name]) => !readOnly.includes(name))
    if (fields.length > 0) {
      type.properties = Object.fromEntries(fields.map(([name, field]) => [name, inline(field, depth + 1)]))
    }
    const unions = parts.flatMap(unionsOf)
    const excused = [...readOnly, ...readOnlyFields(partsOf(unions.flat(), resolve), resolve)]
    const required = distinct(parts.flatMap(({ node }) => asList(node.required))).filter(
      (name) => typeof name === 'string' && !excused.includes(name),
    )
    if (required.length > 0) type.required = required

    const [items, others] = [under('items'), under('additionalProperties')]
    if (isList || items.length > 0) type.items = inline(items, depth + 1)
    const hasUnlistedFields =
      parts.some(({ node }) => node.additionalProperties === true || node.patternProperties) ||
      (fields.length > 0 && parts.length < all.length)
    if (others.length > 0) type.additionalProperties = inline(others, depth + 1)
    else if (hasUnlistedFields) type.additionalProperties = true

    const [union, ...more] = unions.map((branches) => ({
      anyOf: branches.map((branch) => inline([branch], depth, readOnly)),
    }))
    if (more.length > 0) type.allOf = [...asList(type.allOf), ...more]
    return { ...type, ...union }
  }

  return inline([{ node: asNode(root), trail: [] }], 0)
}

/** A description's schema as a type that stands alone: no references, its `allOf` merged, and no fields that are only read. */
export function inlineType(schema: unknown, resolve: Resolve, [depth = 1, ...shallower] = DEPTHS): JsonSchema {
  try {
    return inlineTo(depth, schema, resolve)
  } catch (error) {
    if (error instanceof TooLarge && shallower.length > 0) return inlineType(schema, resolve, shallower)
    throw error
  }
}
