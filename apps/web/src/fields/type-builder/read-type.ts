import { isFileType, isRecord, type JsonSchema, writeJson } from '@baton/spec'
import { newType, TYPE_KINDS, type TypeField, type TypeKind, type TypeNode } from './type-node.ts'

/** Either the builder's view of a schema, or the reason why it has none. */
export type TypeReading = { type: TypeNode; reason?: undefined } | { type?: undefined; reason: string }

class Unshowable extends Error {
  constructor(place: string[], fault: string) {
    super(`${place.length > 0 ? `"${place.join('.')}"` : 'It'} ${fault}.`)
  }
}

const COMBINATORS = ['$ref', 'anyOf', 'oneOf', 'allOf', 'const']
const isLine = (value: unknown): value is string => typeof value === 'string' && /^[^\r\n]+$/.test(value)
const isLineSet = (value: unknown): value is string[] =>
  Array.isArray(value) && value.every(isLine) && new Set(value).size === value.length

function kindOf(schema: JsonSchema, place: string[]): TypeKind {
  if ('enum' in schema && (schema.type === undefined || schema.type === 'string')) return 'choice'
  if (schema.type === 'string' && isFileType(schema)) return 'file'
  const kind = (Object.keys(TYPE_KINDS) as TypeKind[]).find((each) => TYPE_KINDS[each].jsonType === schema.type)
  if (kind) return kind
  if (schema.type !== undefined) throw new Unshowable(place, `has the type ${writeJson(schema.type)}`)
  const combinator = COMBINATORS.find((keyword) => keyword in schema)
  throw new Unshowable(place, combinator ? `uses "${combinator}"` : 'has no "type"')
}

function readFields({ properties = {}, required = [] }: JsonSchema, place: string[]): TypeField[] {
  if (!isRecord(properties) || !Object.keys(properties).every(isLine)) {
    throw new Unshowable(place, 'has "properties" that are not a set of named fields')
  }
  if (!isLineSet(required) || !required.every((name) => Object.hasOwn(properties, name))) {
    throw new Unshowable(place, 'has a "required" that is not a list of its own fields')
  }
  return Object.entries(properties).map(([name, schema]) => ({
    name,
    optional: !required.includes(name),
    type: readNode(schema, [...place, name]),
  }))
}

function readNode(schema: unknown, place: string[]): TypeNode {
  if (!isRecord(schema)) throw new Unshowable(place, 'has no "type"')
  const kind = kindOf(schema, place)
  const { description = '' } = schema
  if (typeof description !== 'string') throw new Unshowable(place, 'has a "description" that is not text')
  const node: TypeNode = { ...newType(kind), description, source: { kind, schema } }

  if (kind === 'record') node.fields = readFields(schema, place)
  if (kind === 'list') {
    if (!isRecord(schema.items)) throw new Unshowable(place, 'is a list without one type for its "items"')
    node.item = readNode(schema.items, [...place, 'items'])
  }
  if (kind === 'choice') {
    if (!isLineSet(schema.enum) || schema.enum.length === 0) {
      throw new Unshowable(place, 'has an "enum" that is not a list of different lines of text')
    }
    node.choices = schema.enum
  }
  return node
}

/** Reads only what `writeType` gives back unchanged. */
export function readType(schema: JsonSchema): TypeReading {
  try {
    return { type: readNode(schema, []) }
  } catch (error) {
    if (error instanceof Unshowable) return { reason: error.message }
    throw error
  }
}
