import { isRecord, own } from '../../own.ts'
import type { JsonSchema } from '../../types/json-schema.ts'

export interface RecordField {
  name: string
  type: unknown
  required: boolean
}

export function recordFields({ properties, required }: JsonSchema = {}): RecordField[] {
  return Object.entries(isRecord(properties) ? properties : {}).map(([name, type]) => ({
    name,
    type,
    required: Array.isArray(required) && required.includes(name),
  }))
}

export function recordType(fields: RecordField[]): JsonSchema {
  const required = fields.filter((field) => field.required).map(({ name }) => name)
  const properties = Object.fromEntries(fields.map(({ name, type }) => [name, type]))
  return { type: 'object', properties, ...(required.length > 0 && { required }) }
}

/** The fields that a path or a statement has placeholders for. One that `type` does not describe is required text. */
export function placeholderFields(names: string[], type: JsonSchema | undefined): RecordField[] {
  const described = Object.fromEntries(recordFields(type).map((field) => [field.name, field]))
  return [...new Set(names)].map((name) => own(described, name) ?? { name, type: { type: 'string' }, required: true })
}
