import { isRecord, type JsonSchema, own, typeOfValue } from '@baton/spec'

const BLANKS = { string: '', number: 0, boolean: false, array: [], object: {} }

type Shape = keyof typeof BLANKS | 'choice'

const isShape = (name: unknown): name is keyof typeof BLANKS => typeof name === 'string' && Object.hasOwn(BLANKS, name)

/** The kind of field that edits a value. Where its type leaves that open, the value itself decides. */
export function shapeOf(type: JsonSchema, value: unknown): Shape {
  if (Array.isArray(type.enum)) return 'choice'
  const allowed = [type.type].flat().map((name) => (name === 'integer' ? 'number' : name))
  const actual = value == null ? 'null' : typeOfValue(value)
  const candidates = allowed.includes(actual) ? [actual, ...allowed] : [...allowed, actual]
  return candidates.find(isShape) ?? 'string'
}

export function blankValue(type: JsonSchema): unknown {
  const shape = shapeOf(type, undefined)
  return shape === 'choice' ? [type.enum].flat()[0] : BLANKS[shape]
}

/** The fields of a record: those that its type names, then any more that the model wrote. */
export function fieldsOf(type: JsonSchema, value: Record<string, unknown>) {
  const properties = isRecord(type.properties) ? type.properties : {}
  const required = [type.required].flat()
  return [...new Set([...Object.keys(properties), ...Object.keys(value)])].map((name) => {
    const property = own(properties, name)
    return { name, type: isRecord(property) ? property : {}, optional: !required.includes(name) }
  })
}
