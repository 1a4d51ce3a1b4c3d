import { checkType, isRecord, type JsonSchema, readJson } from '@baton/spec'
import type { Parsed } from '../form/use-draft.ts'

/** Reads what was typed on the JSON Schema tab. No text means no type. */
export function parseSchema(text: string): Parsed<JsonSchema> {
  if (text.trim() === '') return { value: undefined }
  let schema: unknown
  try {
    schema = readJson(text)
  } catch (error) {
    return { error: `This is not valid JSON: ${(error as Error).message}.` }
  }
  if (!isRecord(schema)) return { error: 'A schema is written in braces, such as { "type": "string" }.' }
  const fault = checkType(schema)
  return fault ? { error: `This is not a valid JSON Schema: ${fault}.` } : { value: schema }
}
