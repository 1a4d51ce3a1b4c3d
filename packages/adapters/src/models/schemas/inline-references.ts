import type { JsonSchema } from '@baton/spec'
import { mapSubschemas } from './map-subschemas.ts'
import { resolveReference } from './resolve-reference.ts'

/** Definitions that each use the next one twice double in size at every level. */
const MAX_EXPANSIONS = 500

/** A copy without `$ref` and `$defs`. Where a type contains itself, the copy gives only the inner value's `type`. */
export function inlineReferences(root: JsonSchema): JsonSchema {
  let expansions = 0

  function inline(schema: JsonSchema, open: JsonSchema[]): JsonSchema {
    const { $ref, $defs, definitions, $schema, $id, ...rest } = schema
    const copy = mapSubschemas(rest, (subschema) => inline(subschema, open))
    const target = typeof $ref === 'string' ? resolveReference(root, $ref) : undefined
    if (!target) return copy
    if (open.includes(target) || ++expansions > MAX_EXPANSIONS) return { type: target.type, ...copy }
    return { ...inline(target, [...open, target]), ...copy }
  }
  return inline(root, [root])
}
