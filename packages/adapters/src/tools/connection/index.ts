import { BatonError, type ConnectionTool, DEFAULT_TIMEOUT_SECONDS, own } from '@baton/spec'
import type { CreateAdapter } from '../tool-adapter.ts'
import { callHttp } from './call-http.ts'

export const createAdapter: CreateAdapter<ConnectionTool> = () => ({
  async perform(tool, call, use) {
    const connection = own(use.scope.project.connections, tool.connection)
    const operation = own<object>(connection?.operations, tool.operation)
    if (!connection || !operation) {
      throw new BatonError('unknown-operation', `${tool.connection} has no operation named "${tool.operation}".`)
    }
    if (connection.kind !== 'postgres') {
      return callHttp(connection, operation, { ...call, bound: Object.keys(tool.inputs ?? {}) }, use)
    }
    const { callPostgres } = await import('./call-postgres.ts')
    const timeoutSeconds = tool.timeoutSeconds ?? DEFAULT_TIMEOUT_SECONDS
    return { output: await callPostgres(connection, operation, { args: call.args, timeoutSeconds }, use) }
  },
})
