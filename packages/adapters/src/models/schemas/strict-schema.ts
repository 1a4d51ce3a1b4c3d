import { isRecord, type JsonSchema } from '@baton/spec'
import { inlineReferences } from './inline-references.ts'
import { mapSubschemas } from './map-subschemas.ts'

const STRICT_KEYWORDS = new Set([
  ...['type', 'title', 'description', 'enum', 'anyOf', 'minimum', 'maximum'],
  ...['properties', 'required', 'additionalProperties', 'items', 'minItems', 'maxItems'],
])

/**
 * A copy for the vendors' strict modes, or undefined if that mode cannot express the type. It has no optional fields and no
 * free-form objects, and forcing a type into it would have the model write nulls that the real type refuses.
 */
export function strictSchema(type: JsonSchema): JsonSchema | undefined {
  const root = inlineReferences(type)
  let fits = !root.anyOf

  function close(schema: JsonSchema): JsonSchema {
    const types = [schema.type].flat()
    fits &&= Object.keys(schema).every((keyword) => STRICT_KEYWORDS.has(keyword))
    fits &&= Boolean(schema.type ?? schema.anyOf) && (!types.includes('array') || isRecord(schema.items))
    const copy = mapSubschemas(schema, close)
    if (!types.includes('object')) return copy

    const fields = isRecord(schema.properties) ? Object.entries(schema.properties) : []
    const required = Array.isArray(schema.required) ? schema.required : []
    fits &&= fields.length > 0 && fields.length === required.length && !schema.additionalProperties
    fits &&= fields.every(([name, type]) => required.includes(name) && isRecord(type))
    return { ...copy, additionalProperties: false }
  }

  const closed = close(root)
  return fits ? closed : undefined
}
