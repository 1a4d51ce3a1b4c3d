import type { JsonSchema } from '@baton/spec'
import { readType } from './read-type.ts'
import { TYPE_KINDS } from './type-node.ts'

/** A few words for a folded section: `{ eligible, reason }`, `List`. */
export function summarizeType(schema: JsonSchema): string {
  const { type } = readType(schema)
  if (!type) return 'JSON Schema'
  const names = type.fields.map((field) => field.name)
  return names.length > 0 ? `{ ${names.join(', ')} }` : TYPE_KINDS[type.kind].label
}
