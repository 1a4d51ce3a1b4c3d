import { isRecord, type JsonSchema } from '@baton/spec'

const NAMED = new Set(['properties', 'patternProperties', 'dependentSchemas', '$defs', 'definitions'])
const NESTED = new Set([
  ...['items', 'prefixItems', 'contains', 'additionalProperties', 'propertyNames'],
  ...['unevaluatedItems', 'unevaluatedProperties', 'allOf', 'anyOf', 'oneOf', 'not', 'if', 'then', 'else'],
])

/** Copies a schema with each direct subschema changed. A property or a default that looks like a keyword is not one. */
export function mapSubschemas(schema: JsonSchema, change: (subschema: JsonSchema) => JsonSchema): JsonSchema {
  const visit = (value: unknown): unknown =>
    Array.isArray(value) ? value.map(visit) : isRecord(value) ? change(value) : value

  return Object.fromEntries(
    Object.entries(schema).map(([keyword, value]) => {
      if (NESTED.has(keyword)) return [keyword, visit(value)]
      if (!NAMED.has(keyword) || !isRecord(value)) return [keyword, value]
      return [keyword, Object.fromEntries(Object.entries(value).map(([name, each]) => [name, visit(each)]))]
    }),
  )
}
