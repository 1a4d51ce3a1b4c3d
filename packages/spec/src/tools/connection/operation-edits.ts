import { BatonError } from '../../baton-error.ts'
import type { Project } from '../../document/project.ts'
import { assertFreeName, existing, listNames, removeEntry, withKeyRenamed } from '../../edits/named-records.ts'
import { toolsOfProject } from '../call-settings.ts'
import type { HttpOperation, SqlOperation } from './connection-schema.ts'

type Operations = Record<string, HttpOperation | SqlOperation>

const holderOf = (project: Project, connection: string): { operations?: Operations } =>
  existing(project.connections, connection, 'connection')

const toolsCalling = (project: Project, connection: string, operation: string) =>
  [...toolsOfProject(project)].filter(
    ({ tool }) => tool.kind === 'connection' && tool.connection === connection && tool.operation === operation,
  )

export function addOperations(project: Project, connection: string, operations: Operations): void {
  const holder = holderOf(project, connection)
  for (const name of Object.keys(operations)) assertFreeName(holder.operations, name, 'an operation')
  holder.operations = { ...holder.operations, ...operations }
}

export function renameOperation(project: Project, connection: string, from: string, to: string): void {
  const holder = holderOf(project, connection)
  existing(holder.operations, from, 'operation')
  if (from === to) return
  assertFreeName(holder.operations, to, 'an operation')
  for (const { tool } of toolsCalling(project, connection, from)) Object.assign(tool, { operation: to })
  holder.operations = withKeyRenamed(holder.operations, from, to)
}

/** Refuses while a tool calls it. */
export function removeOperation(project: Project, connection: string, name: string): void {
  const users = toolsCalling(project, connection, name).map((user) => `${user.owner.name}'s ${user.name}`)
  if (users.length > 0) {
    const remedy = `Remove ${users.length > 1 ? 'those tools' : 'that tool'} first.`
    throw new BatonError('resource-in-use', `${name} is used by ${listNames(users)}. ${remedy}`)
  }
  removeEntry(holderOf(project, connection), 'operations', name)
}
