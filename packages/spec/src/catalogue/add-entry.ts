import { sameData } from '../diff/same-data.ts'
import type { Project } from '../document/project.ts'
import type { Owner } from '../document/resolve-agent.ts'
import { uniqueName } from '../document/suggest-name.ts'
import { addTool } from '../edits/tool-edits.ts'
import { copyJson } from '../json/json.ts'
import { own, valueAt } from '../own.ts'
import type { HttpAddress, HttpConnection, HttpOperation } from '../tools/connection/connection-schema.ts'
import { httpParameters } from '../tools/connection/http-arguments.ts'
import { httpAction, isReadOperation } from '../tools/connection/summarize-operation.ts'
import type { Tool } from '../tools/index.ts'
import { ASKED } from './answers.ts'
import type { CatalogueAction, ConnectionEntry } from './entry.ts'
import { keyOf } from './key-of.ts'

/** Whether the URL is the service's. A service that anyone can host has none to tell it by. */
function isUrlOf({ connection, asks }: ConnectionEntry, url = ''): boolean {
  const parts = connection.url.split(ASKED)
  const [before = '', name, after = ''] = parts
  const ask = name === undefined ? undefined : own(asks, name)
  if (!ask) return url === before
  if (ask.options) return Object.keys(ask.options).some((option) => url === `${before}${option}${after}`)
  if (ask.type === 'url') return false
  const end = `${ask.suffix ?? ''}${after}`
  return url.startsWith(before) && url.endsWith(end) && !url.slice(before.length, url.length - end.length).includes('/')
}

/** The name under which the connection has the action, which may have been edited since. */
function operationFor({ operations = {} }: HttpConnection, name: string, action: CatalogueAction): string | undefined {
  const route = (operation: HttpOperation) => httpAction(operation).split('?')[0]
  const isSame = (key: string) => key.replace(/\d+$/, '') === name && route(operations[key] ?? {}) === route(action)
  return Object.keys(operations).find(isSame)
}

/** The project's connection to the service. A document does not record where one came from, so it is told by its content. */
export function findConnection(project: Project, entry: ConnectionEntry): [string, HttpConnection] | undefined {
  return Object.entries(project.connections ?? {}).find((found): found is [string, HttpConnection] => {
    const [name, connection] = found
    if (connection.kind === 'postgres' || (entry.key && !keyOf(connection))) return false
    const hasAction = Object.entries(entry.tools).some(([key, action]) => operationFor(connection, key, action))
    return isUrlOf(entry, connection.url) || (hasAction && name.startsWith(entry.id))
  })
}

const toolsOf = (project: Project, { section, name }: Owner) =>
  (valueAt(project, [section, name, 'tools']) ?? {}) as Record<string, Tool>

/** Those of the entry's tools that `owner` has. */
export function addedActions(project: Project, owner: Owner, entry: ConnectionEntry): string[] {
  const [name, connection] = findConnection(project, entry) ?? []
  const used = Object.values(toolsOf(project, owner)).flatMap((tool) =>
    tool.kind === 'connection' && tool.connection === name ? tool.operation : [],
  )
  return Object.entries(entry.tools).flatMap(([key, action]) => {
    const operation = connection && operationFor(connection, key, action)
    return operation && used.includes(operation) ? key : []
  })
}

/** Returns the name of the project's connection to the service. `address` makes it, or replaces the one that it has. */
export function connectTo(project: Project, entry: ConnectionEntry, address: HttpAddress): string {
  const [name = uniqueName(entry.id, Object.keys(project.connections ?? {})), found] =
    findConnection(project, entry) ?? []
  project.connections ??= {}
  project.connections[name] = { kind: 'http', description: entry.title, ...found, ...copyJson(address) }
  return name
}

/** A tool for one of the entry's actions. The connection gets its operation, unless it has it. */
export function actionTool(project: Project, connection: string, name: string, action: CatalogueAction): Tool {
  const holder = own(project.connections, connection) as HttpConnection
  const { title, description, summary, keywords: _, with: __, ...request } = action
  holder.operations ??= {}
  const operation = operationFor(holder, name, action) ?? uniqueName(name, Object.keys(holder.operations))
  holder.operations[operation] ??= { description: `${title}.`, ...copyJson(request) }
  // An operation that has been edited may lack the arguments that the summary names.
  const isOwn = sameData(httpParameters(holder.operations[operation]), httpParameters(request))
  const approval = !isReadOperation(holder.operations[operation]) && { approval: summary && isOwn ? { summary } : true }
  return { kind: 'connection', connection, operation, description, ...approval }
}

/** Gives `owner` the tools for those of these actions that it lacks. */
export function addActions(
  project: Project,
  owner: Owner,
  entry: ConnectionEntry,
  address: HttpAddress,
  names: string[],
): void {
  const added = addedActions(project, owner, entry)
  const connection = connectTo(project, entry, address)
  for (const [name, action] of Object.entries(entry.tools)) {
    if (!names.includes(name) || added.includes(name)) continue
    const tool = actionTool(project, connection, name, action)
    addTool(project, owner, uniqueName(name, Object.keys(toolsOf(project, owner))), tool)
  }
}
