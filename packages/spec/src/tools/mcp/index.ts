import * as z from 'zod'

import { DEFAULT_TIMEOUT_SECONDS, NO_PARAMETERS, sharedToolKeys, type ToolKind } from '../tool-kind.ts'

export const mcpToolSchema = z.strictObject({ kind: z.literal('mcp'), url: z.string().optional(), ...sharedToolKeys })

export type McpTool = z.infer<typeof mcpToolSchema>

export const mcpToolKind: ToolKind<McpTool> = {
  defaults: {},
  timeoutSeconds: DEFAULT_TIMEOUT_SECONDS,

  defaultDescription: (tool) => tool.url ?? '',
  parameters: () => NO_PARAMETERS,
}
