import { BatonError, type ConnectionTool, DEFAULT_TIMEOUT_SECONDS, own } from '@baton/spec'
import { FairPool } from '../fair-pool.ts'
import type { CreateAdapter } from '../tool-adapter.ts'
import { callHttp } from './call-http.ts'

/** Each SQL call has a connection of its own, so that no setting outlives it. A burst must not use up the database's. */
const CONNECTIONS_PER_DATABASE = 15

const pools = new Map<string | undefined, FairPool>()

export const createAdapter: CreateAdapter<ConnectionTool> = () => ({
  poolOf(tool, { project, draft }) {
    const connection = own(project.connections, tool.connection)
    if (connection?.kind !== 'postgres') return undefined
    const { url } = { ...connection, ...(draft && connection.draft) }
    const pool = pools.get(url) ?? new FairPool(CONNECTIONS_PER_DATABASE, () => pools.delete(url))
    pools.set(url, pool)
    return pool
  },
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
