import type { McpTool } from '@baton/spec'
import { Server } from 'lucide-react'
import type { ToolKindView } from '../kind-view.ts'
import { McpToolFields } from './mcp-tool-fields.tsx'
import { pickServerStep } from './pick-server-step.tsx'
import { ServerFields } from './server-fields.tsx'

function subject({ server, url, include }: McpTool): string {
  const count = include && Object.keys(include).length
  const tools = count === undefined ? 'All tools' : `${count} ${count === 1 ? 'tool' : 'tools'}`
  return `${tools} of ${server ?? url ?? 'no server'}`
}

export const mcpToolView: ToolKindView<McpTool> = {
  label: 'MCP server',
  icon: Server,
  offer: {
    label: 'Use MCP Server',
    description: 'Pick from the tools of a Model Context Protocol server.',
    step: pickServerStep,
  },
  subject,
  Target: ServerFields,
  Fields: McpToolFields,
}
