import { isRecord } from '../own.ts'
import type { JsonSchema } from './json-schema.ts'

/** With more files than this, an argument does not list them. The model has read their names in its messages. */
const MAX_LISTED_NAMES = 50

/** An argument of this type takes a file. The model gives its name. */
export const isFileType = (schema: unknown): boolean => isRecord(schema) && schema.format === 'binary'

export const fileNameType = (names: string[]): JsonSchema =>
  names.length > MAX_LISTED_NAMES ? { type: 'string' } : { type: 'string', enum: names }

/** The type with each file in it as a choice among `names`. It is the same object if it has none. */
export function withFileChoices(type: unknown, names: string[]): unknown {
  if (!isRecord(type)) return type
  if (isFileType(type)) {
    const description = [type.description, 'The name of one of your files.'].filter(Boolean).join(' ')
    return { ...(names.length > 0 ? fileNameType(names) : { type: 'string' }), description }
  }
  const items = withFileChoices(type.items, names)
  if (items !== type.items) return { ...type, items }
  const fields = Object.entries(isRecord(type.properties) ? type.properties : {})
  const chosen = fields.map(([name, field]) => [name, withFileChoices(field, names)])
  return chosen.some(([, field], index) => field !== fields[index]?.[1])
    ? { ...type, properties: Object.fromEntries(chosen) }
    : type
}
