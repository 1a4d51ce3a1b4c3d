import { isRecord, type JsonSchema, own } from '@baton/spec'
import { blankValue, fieldsOf, shapeOf } from '../../../fields/values/argument-shape.ts'

/** What was typed for the parameters that a tool has now. A required one that looks empty or unticked is just that. */
export function fittedTo(type: JsonSchema, typed: unknown): Record<string, unknown> {
  const values = isRecord(typed) ? typed : {}
  return Object.fromEntries(
    fieldsOf(type, {}).flatMap(({ name, type: field, optional }) => {
      const value = own(values, name)
      const shape = shapeOf(field, undefined)
      if (value === undefined && (optional || shape === 'number' || shape === 'choice')) return []
      const hasFields = shape === 'object' && fieldsOf(field, {}).length > 0
      return [[name, hasFields ? fittedTo(field, value) : (value ?? blankValue(field))]]
    }),
  )
}
