import { isRecord, type JsonSchema, valueAt } from '@baton/spec'

/** Definitions may use each other many times over. */
const MAX_REFERENCES = 200

/**
 * A type as the fields of a form can show it. Generated schemas hide a plain type behind `$ref`, or in a union with
 * null; the form takes the first alternative. A type that contains itself stops at a free-form record.
 */
export function formType(root: JsonSchema): JsonSchema {
  let references = 0

  function plain(type: unknown, open: unknown[]): JsonSchema {
    if (!isRecord(type)) return {}
    const { $ref, anyOf, oneOf, allOf, ...rest } = type
    const inner =
      typeof $ref === 'string'
        ? valueAt(root, $ref.split('/').slice(1))
        : [anyOf, oneOf, allOf].flat().find((option) => isRecord(option) && option.type !== 'null')
    if (open.includes(inner) || ($ref && ++references > MAX_REFERENCES)) return { type: 'object' }
    const fields = Object.entries(isRecord(rest.properties) ? rest.properties : {})
    return {
      ...plain(inner, [...open, inner]),
      ...rest,
      ...(isRecord(rest.items) && { items: plain(rest.items, open) }),
      ...(fields.length > 0 && {
        properties: Object.fromEntries(fields.map(([name, field]) => [name, plain(field, open)])),
      }),
    }
  }
  return plain(root, [root])
}
