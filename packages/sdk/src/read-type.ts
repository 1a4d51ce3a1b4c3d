import { BatonError, checkType, type JsonSchema, mapLeaves, readJson, writeJson } from '@baton/spec'
import type { Schema, Type } from './types.ts'

interface Validation {
  value?: unknown
  issues?: { message: string; path?: (PropertyKey | { key: PropertyKey })[] }[]
}

export const schemaOf = (type: Type | undefined): Schema | undefined =>
  type?.['~standard'] ? (type as Schema) : undefined

/** The engine's patterns have no look-around, and that of `z.email()` has. The schema itself still checks it. */
const withoutHardPatterns = (value: unknown, key: string) =>
  key === 'pattern' && typeof value === 'string' && checkType({ pattern: value }) ? undefined : value

/** A type as the document writes it: that of the values which go into the schema. */
export function readType(type: Type | undefined, subject: string): JsonSchema | undefined {
  const standard = schemaOf(type)?.['~standard']
  if (!standard) return type as JsonSchema | undefined
  const refuse = (fault: string) => new BatonError('invalid-type', `${subject} cannot be shown to a model: ${fault}`)
  if (!standard.jsonSchema) {
    throw refuse(
      'the schema gives no JSON Schema. Use zod 4.2 or later, or pass a JSON Schema, such as z.toJSONSchema(schema).',
    )
  }
  try {
    // What `z.toJSONSchema()` returns is both, and from zod/mini its own converter fails.
    const isWritten = type !== undefined && '$schema' in type
    const { $schema, ...written } = isWritten ? type : standard.jsonSchema.input({ target: 'draft-2020-12' })
    return readJson(writeJson(mapLeaves(written, withoutHardPatterns)))
  } catch (error) {
    throw refuse(`${(error as Error).message}. Use a type that JSON has, such as z.iso.datetime() for a date.`)
  }
}

/** Applies what a JSON Schema cannot say: refinements, defaults and transforms. Without a schema, all fits. */
export async function applySchema(
  schema: Schema | undefined,
  value: unknown,
): Promise<{ value: unknown } | { fault: string }> {
  if (!schema) return { value }
  const result = (await schema['~standard'].validate(value)) as Validation
  if (!result.issues) return { value: result.value }
  const faults = result.issues.slice(0, 10).map(({ path = [], message }) => {
    const field = path.map((step) => String(typeof step === 'object' ? step.key : step)).join('.')
    return field ? `"${field}": ${message}` : message
  })
  return { fault: faults.join('; ') }
}
