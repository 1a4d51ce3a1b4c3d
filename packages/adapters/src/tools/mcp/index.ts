import type { McpTool } from '@baton/spec'
import type { CreateAdapter } from '../tool-adapter.ts'
import { readResult } from './read-result.ts'
import { ServerPool } from './server-pool.ts'

export const createAdapter: CreateAdapter<McpTool> = () => {
  const pool = new ServerPool()
  return {
    members: (tool, use) => pool.offered(tool, use),
    perform: (tool, call, use) =>
      pool.calling(tool, use, async (server) => readResult(await server.call(call, use), call.files, tool.resultType)),
    close: () => pool.close(),
  }
}
