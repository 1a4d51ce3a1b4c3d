import {
  type HttpOperation,
  type JsonSchema,
  pathPlaceholders,
  type QueryStyle,
  RESERVED_HEADER,
  type RecordField,
  recordType,
  shorten,
} from '@baton/spec'
import { inlineType } from './inline-type.ts'
import { asList, asNode, asText, firstParagraph, type Node, type Resolve } from './references.ts'

const DESCRIPTION_CHARS = 1_000
/** OpenAPI says to ignore parameters of these names. */
const IGNORED_HEADER = /^(accept|content-type|authorization)$/i
/** The content types that Baton can write, the best first. */
const CONTENT_TYPES = [
  /^application\/json|^\*\/\*/,
  /json/,
  /x-www-form-urlencoded/,
  /^multipart\/form-data/,
  /^text\/|xml/,
]

/** The signs that tell filters such as `DateSent<` and `DateSent>` apart, which an argument's name cannot hold. */
const SIGN_WORDS = { '<=': 'lte', '>=': 'gte', '!=': 'not', '<': 'lt', '>': 'gt', '!': 'not', '~': 'like', '=': 'eq' }

const inWords = (name: string): string =>
  Object.entries(SIGN_WORDS)
    .reduce((spelled, [sign, word]) => spelled.replaceAll(sign, ` ${word} `), name)
    .trim()
    .replace(/ +/g, '_')

function fieldOf(parameter: Node, resolve: Resolve): RecordField {
  const schema = parameter.schema ?? asNode(Object.values(asNode(parameter.content))[0]).schema ?? { type: 'string' }
  const { description } = parameter
  return {
    name: String(parameter.name),
    type: inlineType({ ...asNode(schema), ...(asText(description) && { description }) }, resolve),
    required: parameter.required === true || parameter.in === 'path',
  }
}

function styleOf({ content, style = 'form', explode = style === 'form', schema }: Node, resolve: Resolve) {
  if (content) return 'json'
  const types = [inlineType(schema, resolve).type].flat()
  if (style === 'deepObject' || !(types.includes('array') || types.includes('object'))) return undefined
  if (explode) return types.includes('object') ? 'flat' : undefined
  return style === 'spaceDelimited' ? 'space' : style === 'pipeDelimited' ? 'pipe' : 'comma'
}

const FILE = { type: 'string', format: 'binary' }

/** OpenAPI 3.1 marks a file by its media type, where 3.0 had a format. */
function withFiles(type: unknown): JsonSchema {
  const { format, contentMediaType, contentEncoding, description, items, properties } = asNode(type)
  if (format === 'binary' || (contentMediaType && !contentEncoding && !/json|^text\//.test(String(contentMediaType)))) {
    return { ...FILE, ...(asText(description) && { description }) }
  }
  const fields = Object.entries(asNode(properties)).map(([name, field]) => [name, withFiles(field)])
  return {
    ...asNode(type),
    ...(items !== undefined && { items: withFiles(items) }),
    ...(fields.length > 0 && { properties: Object.fromEntries(fields) }),
  }
}

function bodyOf({ content, required }: Node, resolve: Resolve): HttpOperation {
  const offered = Object.keys(asNode(content))
  if (offered.length === 0) return {}
  const contentType = CONTENT_TYPES.flatMap((pattern) => offered.filter((type) => pattern.test(type)))[0]
  const optional = required !== true && { optionalBody: true }
  if (!contentType) {
    if (offered.every((type) => type.startsWith('multipart/')))
      throw new Error(`Its body is ${offered.join(' or ')}, which Baton cannot write.`)
    const [only = '*', ...others] = offered
    return { body: FILE, ...optional, ...(others.length === 0 && !only.includes('*') && { contentType: only }) }
  }
  const { schema = { type: 'object' } } = asNode(asNode(content)[contentType])
  const isPlainJson = CONTENT_TYPES[0]?.test(contentType) || contentType.includes('*')
  const isText = !isPlainJson && !/json|form/.test(contentType)
  return {
    body: isText ? { type: 'string', description: `As ${contentType}` } : withFiles(inlineType(schema, resolve)),
    ...optional,
    ...(!isPlainJson && { contentType }),
  }
}

/** An operation of OpenAPI 3.1 as the document keeps it. Throws with the reason if Baton could not call it. */
export function importOperation(method: HttpOperation['method'], path: string, node: Node, resolve: Resolve) {
  const parameters = asList(node.parameters).map(asNode)
  const cookie = parameters.find((parameter) => parameter.in === 'cookie' && parameter.required === true)
  if (cookie) throw new Error(`It needs the cookie ${cookie.name}, and a model cannot set one.`)

  const placeholders = pathPlaceholders(path)
  const places = {
    pathParameters: parameters.filter((each) => each.in === 'path' && placeholders.includes(String(each.name))),
    queryParameters: parameters.filter((each) => each.in === 'query'),
    headerParameters: parameters.filter(
      (each) => each.in === 'header' && ![IGNORED_HEADER, RESERVED_HEADER].some((name) => name.test(String(each.name))),
    ),
  }
  const about = [...new Set([asText(node.summary), firstParagraph(node.description)])].filter(Boolean).join('\n')
  const operation: HttpOperation = {
    ...(about && { description: shorten(about, DESCRIPTION_CHARS) }),
    ...(method !== 'GET' && { method }),
    path,
  }
  for (const [key, found] of Object.entries(places)) {
    if (found.length > 0) Object.assign(operation, { [key]: recordType(found.map((each) => fieldOf(each, resolve))) })
  }
  const styles = places.queryParameters
    .map((each): [unknown, QueryStyle | undefined] => [each.name, styleOf(each, resolve)])
    .filter(([, style]) => style)
  if (styles.length > 0) operation.queryStyles = Object.fromEntries(styles)
  const signed = places.queryParameters.map(({ name }) => String(name)).filter((name) => /[<>!~=]/.test(name))
  if (signed.length > 0) operation.argumentNames = Object.fromEntries(signed.map((name) => [name, inWords(name)]))
  return method === 'GET' || method === 'HEAD'
    ? operation
    : { ...operation, ...bodyOf(resolve(node.requestBody), resolve) }
}
