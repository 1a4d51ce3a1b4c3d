import type { Member } from '@baton/engine'
import type { McpTool } from '@baton/spec'
import type { ToolUse } from '../tool-use.ts'
import { linkTo } from './link-to.ts'
import { McpServer } from './mcp-server.ts'

/** Uses a session of its own, so that neither a kept list nor an earlier failure stands in for the answer. */
export async function browse(tool: McpTool, use: ToolUse): Promise<Member[]> {
  const server = new McpServer(await linkTo(tool, use))
  try {
    return await server.tools(use.signal)
  } finally {
    await server.close()
  }
}
