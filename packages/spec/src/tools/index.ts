import * as z from 'zod'
import { a2aToolSchema } from './a2a/index.ts'
import { agentToolSchema } from './agent/index.ts'
import { connectionToolSchema } from './connection/index.ts'
import { customToolSchema } from './custom/index.ts'
import { emailToolSchema } from './email/index.ts'
import { escalateToolSchema } from './escalate/index.ts'
import { functionToolSchema } from './function/index.ts'
import { handoffToolSchema } from './handoff/index.ts'
import { knowledgeToolSchema } from './knowledge/index.ts'
import { mcpToolSchema } from './mcp/index.ts'
import { rememberToolSchema } from './remember/index.ts'
import { variablesToolSchema } from './variables/index.ts'

export * from './a2a/index.ts'
export * from './agent/index.ts'
export * from './connection/index.ts'
export * from './custom/index.ts'
export * from './email/index.ts'
export * from './escalate/index.ts'
export * from './function/index.ts'
export * from './handoff/index.ts'
export * from './knowledge/index.ts'
export * from './mcp/index.ts'
export * from './remember/index.ts'
export * from './tool-kinds.ts'
export * from './variables/index.ts'

export const toolSchema = z.discriminatedUnion('kind', [
  agentToolSchema,
  handoffToolSchema,
  variablesToolSchema,
  customToolSchema,
  functionToolSchema,
  a2aToolSchema,
  knowledgeToolSchema,
  mcpToolSchema,
  connectionToolSchema,
  emailToolSchema,
  escalateToolSchema,
  rememberToolSchema,
])

export type Tool = z.infer<typeof toolSchema>
export type ToolOfKind<K extends Tool['kind']> = Extract<Tool, { kind: K }>
