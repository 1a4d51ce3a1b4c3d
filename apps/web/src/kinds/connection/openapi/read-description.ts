import {
  type ConnectionAuth,
  copyJson,
  DESCRIPTION_NOT_UTF8,
  HTTP_METHODS,
  type HttpOperation,
  isRecord,
  PATH_PLACEHOLDER,
  readJson,
  readYaml,
  spelledNumber,
  suggestName,
} from '@baton/spec'
import { upgrade } from '@scalar/openapi-parser'
import { credentialRemover } from './credential-remover.ts'
import { importOperation } from './import-operation.ts'
import { asList, asNode, asText, type Node, type Resolve, resolverFor } from './references.ts'
import { suggestAuth } from './suggest-auth.ts'

export interface DescribedOperation {
  name: string
  operation: HttpOperation
  tags: string[]
}

export interface ApiDescription {
  title: string | undefined
  /** Undefined where the user must be asked. */
  url: string | undefined
  auth: ConnectionAuth | undefined
  operations: DescribedOperation[]
  skipped: { action: string; reason: string }[]
}

function parse(text: string): Node {
  if (/^\s*</.test(text)) {
    throw new Error('This is a web page, not the description itself. Look on it for a link such as openapi.json.')
  }
  if (text.includes('\0')) throw new Error(DESCRIPTION_NOT_UTF8)
  let document: unknown
  try {
    // YAML would take much broken JSON, or word its fault badly.
    document = /^\s*\{/.test(text) ? readJson(text.trim()) : readYaml(text)
  } catch (error) {
    throw new Error(`This is not valid JSON or YAML: ${(error as Error).message.split('\n')[0]?.replace(/:$/, '.')}`)
  }
  const { openapi, swagger, ...rest } = asNode(document)
  // Without quotes, YAML reads 2.0 and 3.0 as numbers.
  if (/^2(\.0)?$/.test(String(swagger))) return { ...rest, swagger: '2.0' }
  if (/^3(\.|$)/.test(String(openapi))) return { ...rest, openapi: openapi === 3 ? '3.0.0' : String(openapi) }
  throw new Error('This is not an OpenAPI description: it has no "openapi: 3.x" or "swagger: 2.0" at its top.')
}

/** The operation with its path's parameters, and none of them by reference, so that it can be upgraded by itself. */
function standalone(pathItem: Node, written: unknown, resolve: Resolve): Node {
  if (!isRecord(written)) throw new Error('It is not a set of keys and values.')
  const { responses: _, callbacks: __, ...operation } = written
  const parameters = [...asList(pathItem.parameters), ...asList(operation.parameters)].map(resolve)
  if (parameters.some((parameter) => !asText(parameter.name) || !asText(parameter.in))) {
    throw new Error('One of its parameters has no "name" or no "in".')
  }
  const distinct = new Map(parameters.map((parameter) => [`${parameter.in} ${parameter.name}`, parameter]))
  return copyJson({ servers: pathItem.servers, ...operation, parameters: [...distinct.values()] })
}

/** The upgrader copies key by key, which makes a plain record of a long number. */
function withNumbersBack(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withNumbersBack)
  if (!isRecord(value)) return value
  if (value.isLosslessNumber === true) return spelledNumber(String(value.value))
  return Object.fromEntries(Object.entries(value).map(([key, child]) => [key, withNumbersBack(child)]))
}

const upgraded = (document: Node): Node => asNode(withNumbersBack(upgrade(document).specification))

function serverOf({ servers }: Node): string | undefined {
  const { url, variables } = asNode(asList(servers)[0])
  return asText(url)?.replace(PATH_PLACEHOLDER, (whole, name) =>
    String(asNode(asNode(variables)[name]).default ?? whole),
  )
}

/**
 * Reads OpenAPI 2, 3.0 or 3.1, as JSON or YAML. An operation that cannot be imported is reported, and the rest are.
 * `source` is the URL that it came from, if any.
 */
export function readDescription(text: string, source?: string): ApiDescription {
  const original = parse(text)
  const { swagger, openapi, consumes, components, definitions, securityDefinitions, security } = original
  const { servers, basePath } = original
  // Swagger 2 takes a missing host or scheme from the description's own URL.
  const from = source ? new URL(source) : undefined
  const host = original.host ?? from?.host
  const schemes = asList(original.schemes).includes('https')
    ? ['https']
    : (original.schemes ?? [from?.protocol.slice(0, -1) ?? 'https'])
  const { schemas, requestBodies, securitySchemes } = asNode(components)
  const shared = upgraded(
    copyJson({
      ...{ swagger, openapi, servers, host, basePath, schemes, security, securityDefinitions, definitions },
      components: { schemas, requestBodies, securitySchemes },
    }),
  )
  const resolve = resolverFor(shared, original)
  const absolute = (url: unknown, base = source) => {
    const written = asText(url) ?? ''
    return !URL.canParse(written) && URL.canParse(written, base) ? new URL(written, base).href : written
  }
  const server = serverOf(shared)
  const url = absolute(server ?? '/').replace(/\/$/, '')
  const description: ApiDescription = {
    title: asText(asNode(original.info).title),
    url: /^https?:/.test(url) ? url : undefined,
    auth: suggestAuth(shared, resolve, (address) => absolute(address, URL.canParse(url) ? url : source)),
    operations: [],
    skipped: [],
  }

  const taken = new Set<string>()
  /** The operations that say that they take no sign-in. */
  const open = new Set<string>()
  function attempt(action: string, work: () => void): void {
    try {
      work()
    } catch (error) {
      description.skipped.push({ action, reason: (error as Error).message })
    }
  }
  function add(method: (typeof HTTP_METHODS)[number], path: string, written: Node): void {
    const key = method.toLowerCase()
    const alone = upgraded({ swagger, openapi, consumes, definitions: {}, paths: { '/': { [key]: written } } })
    const node = asNode(asNode(asNode(alone.paths)['/'])[key])
    const ownServer = serverOf(node)
    if (server && ownServer && ownServer !== server) {
      throw new Error(`It is served from ${ownServer}. Add it to a connection with that base URL.`)
    }
    // Some descriptions tell operations on one path apart by a fragment, which is never sent.
    const operation = importOperation(method, path.replace(/#.*/, ''), node, resolve)
    const id = asText(node.operationId) ?? `${key} ${path.replace(PATH_PLACEHOLDER, 'by $1')}`
    const wanted = suggestName(id, { style: 'camel', fallback: key })
    const name = taken.has(wanted) ? suggestName(id, { style: 'camel', fallback: key, taken }) : wanted
    taken.add(name)
    if (Array.isArray(written.security) && written.security.length === 0) open.add(name)
    description.operations.push({ name, operation, tags: asList(node.tags).map(String) })
  }

  for (const [path, written] of Object.entries(asNode(original.paths))) {
    if (path.startsWith('x-')) continue
    attempt(path, () => {
      const pathItem = resolve(written)
      for (const method of HTTP_METHODS) {
        const operation = pathItem[method.toLowerCase()]
        if (operation === undefined) continue
        attempt(`${method} ${path}`, () => add(method, path, standalone(pathItem, operation, resolve)))
      }
    })
  }
  if (description.operations.length + description.skipped.length === 0) {
    throw new Error('This description has no operations under "paths".')
  }
  const signedIn = description.operations.filter(({ name }) => !open.has(name))
  const withoutCredentials = credentialRemover(
    description.auth,
    signedIn.map(({ operation }) => operation),
  )
  for (const described of signedIn) described.operation = withoutCredentials(described.operation)
  return description
}
