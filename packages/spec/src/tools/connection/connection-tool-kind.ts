import { didYouMean } from '../../checks/did-you-mean.ts'
import type { Project } from '../../document/project.ts'
import type { ResourceKind } from '../../document/resource-kinds.ts'
import { own } from '../../own.ts'
import { errorAt } from '../../problem.ts'
import type { JsonSchema } from '../../types/json-schema.ts'
import { withoutInputs } from '../inputs.ts'
import { DEFAULT_TIMEOUT_SECONDS, NO_PARAMETERS } from '../tool-defaults.ts'
import type { ToolKind } from '../tool-kind.ts'
import type { ConnectionTool } from './index.ts'
import { summarizeOperation } from './summarize-operation.ts'
import { suppliedArguments } from './supplied-arguments.ts'

const summaryOf = (tool: ConnectionTool, project: Project) =>
  summarizeOperation(own(project.connections, tool.connection), tool.operation)

function parameters(tool: ConnectionTool, project: Project): JsonSchema {
  const all = summaryOf(tool, project)?.parameters ?? NO_PARAMETERS
  const connection = own(project.connections, tool.connection)
  if (!connection || connection.kind === 'postgres') return all
  // One that is bound stays an argument, or its input would be a mistake.
  const unasked = suppliedArguments(connection, own(connection.operations, tool.operation) ?? {}).filter(
    (name) => own(tool.inputs, name) === undefined,
  )
  return withoutInputs(all, Object.fromEntries(unasked.map((name) => [name, true])))
}

export const connectionToolKind: ToolKind<ConnectionTool> = {
  defaults: {},
  timeoutSeconds: DEFAULT_TIMEOUT_SECONDS,
  uses: { section: 'connections', key: 'connection', part: { under: 'operations', key: 'operation' } },
  defaultDescription(tool, project) {
    const description = summaryOf(tool, project)?.description
    if (description) return `${tool.operation}: ${description}`
    const about = own(project.connections, tool.connection)?.description
    return `Calls ${tool.operation} of ${tool.connection}${about ? `: ${about}` : ''}`
  },
  parameters,
  isRead: (tool, project) => summaryOf(tool, project)?.isRead ?? false,
  signsIn(tool, project) {
    const connection = own(project.connections, tool.connection)
    return connection?.kind !== 'postgres' && (connection?.auth?.kind ?? 'none') === 'none'
  },
  *check(tool, project, path) {
    if (summaryOf(tool, project)) return
    const names = Object.keys(own(project.connections, tool.connection)?.operations ?? {})
    const remedy = didYouMean(tool.operation, names, 'Add it, or choose another.')
    const message = `${tool.connection} has no operation named "${tool.operation}". ${remedy}`
    yield errorAt([...path, 'operation'], 'unknown-operation', message)
  },
}

export const connectionKind: ResourceKind = { noun: 'connection' }
