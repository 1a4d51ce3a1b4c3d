import { uniqueName } from '../../document/suggest-name.ts'
import { isRecord, own } from '../../own.ts'
import type { JsonSchema } from '../../types/json-schema.ts'
import type { HttpOperation } from './connection-schema.ts'
import { placeholderFields, type RecordField, recordFields, recordType } from './record-fields.ts'

export const PATH_PLACEHOLDER = /\{([^{}]+)\}/g

export const pathPlaceholders = (path = ''): string[] =>
  [...path.matchAll(PATH_PLACEHOLDER)].map(([, name = '']) => name)

export interface HttpArgument extends RecordField {
  /** What the model calls it. `name` is what the server does. */
  argument: string
  place: 'path' | 'query' | 'header' | 'body'
}

const OPEN_KEYWORDS = ['additionalProperties', 'patternProperties', 'allOf', 'anyOf', 'oneOf', '$ref']

/** A record that lists its fields takes no others, or a model could set a field that the builder left out. */
function closed(type: unknown): unknown {
  if (!isRecord(type)) return type
  if (type.items) return { ...type, items: closed(type.items) }
  const fields = recordFields(type)
  const requiresMore = [type.required ?? []].flat().length > fields.filter(({ required }) => required).length
  if (fields.length === 0 || requiresMore || OPEN_KEYWORDS.some((keyword) => keyword in type)) return type
  const properties = Object.fromEntries(fields.map((field) => [field.name, closed(field.type)]))
  return { ...type, properties, additionalProperties: false }
}

/** An operation's arguments, under names that are distinct and that every model server accepts. */
export function httpArguments(operation: HttpOperation): HttpArgument[] {
  const { path, pathParameters, queryParameters, headerParameters, body, optionalBody } = operation
  const places = {
    path: placeholderFields(pathPlaceholders(path), pathParameters).map((field) => ({ ...field, required: true })),
    query: recordFields(queryParameters),
    header: recordFields(headerParameters),
  }
  const taken = body ? ['body'] : []
  const found = (['path', 'query', 'header'] as const).flatMap((place) =>
    places[place].map((field): HttpArgument => {
      const wanted = own(operation.argumentNames, field.name) ?? field.name
      const argument = uniqueName(wanted.replace(/[^\w.-]+/g, '_').replace(/^_+|_+$/g, '') || place, taken)
      taken.push(argument)
      return { ...field, argument, place }
    }),
  )
  if (!body) return found
  return [...found, { name: 'body', argument: 'body', place: 'body', type: closed(body), required: !optionalBody }]
}

/** An argument under another name than the server's says which parameter it is, since `id2` alone does not. */
function asOffered({ name, argument, place, type, required }: HttpArgument): RecordField {
  if (argument === name || !isRecord(type)) return { name: argument, type, required }
  const description = [`The ${place} parameter "${name}".`, type.description].filter(Boolean).join(' ')
  return { name: argument, type: { ...type, description }, required }
}

export function httpParameters(operation: HttpOperation): JsonSchema {
  const { pathParameters, queryParameters, headerParameters, body } = operation
  // A reference starts at the root, which is no longer the type that it was written in.
  const $defs = Object.assign(
    {},
    ...[pathParameters, queryParameters, headerParameters, body].map((type) => type?.$defs),
  )
  const type = recordType(httpArguments(operation).map(asOffered))
  return Object.keys($defs).length > 0 ? { ...type, $defs } : type
}
