import type { McpTool } from '@baton/spec'
import { Server } from 'lucide-react'
import type { ToolKindView } from '../kind-view.ts'

export const mcpToolView: ToolKindView<McpTool> = { label: 'Mcp', icon: Server, subject: (tool) => tool.url ?? '' }
