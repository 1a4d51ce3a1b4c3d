import { DEFAULT_TIMEOUT_SECONDS, NO_PARAMETERS } from '../tool-defaults.ts'
import type { ToolKind } from '../tool-kind.ts'
import { checkMcpTool } from './check-mcp-tool.ts'
import type { McpTool } from './index.ts'

export const mcpToolKind: ToolKind<McpTool> = {
  defaults: {},
  timeoutSeconds: DEFAULT_TIMEOUT_SECONDS,
  defaultDescription: () => "Goes before the server's own description of each tool",
  parameters: () => NO_PARAMETERS,
  signsIn: (tool) => tool.server === undefined && !tool.signIn,
  members: (tool) => tool.include,
  check: (tool, _project, path) => checkMcpTool(tool, path),
}
