import { BatonError, type McpTool, mcpUrlFault } from '@baton/spec'
import type { ToolUse } from '../tool-use.ts'
import { httpLink } from './http-link.ts'
import type { ServerLink } from './server-link.ts'
import { stdioLink } from './stdio-link.ts'

export async function linkTo(tool: McpTool, use: ToolUse): Promise<ServerLink> {
  const { server, url = '' } = tool
  if (server !== undefined) return stdioLink(server, use)
  const fault = mcpUrlFault(url)
  if (fault) throw new BatonError('invalid-url', fault)
  return httpLink(new URL(url), tool, use)
}
