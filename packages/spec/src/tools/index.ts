import * as z from 'zod'
import { agentToolKind, agentToolSchema } from './agent/index.ts'
import { customToolKind, customToolSchema } from './custom/index.ts'
import { functionToolKind, functionToolSchema } from './function/index.ts'
import type { ToolKind } from './tool-kind.ts'

export * from './agent/index.ts'
export * from './custom/index.ts'
export * from './function/index.ts'

export const toolSchema = z.discriminatedUnion('kind', [agentToolSchema, customToolSchema, functionToolSchema])

export type Tool = z.infer<typeof toolSchema>
export type ToolOfKind<K extends Tool['kind']> = Extract<Tool, { kind: K }>

const toolKinds: { [K in Tool['kind']]: ToolKind<ToolOfKind<K>> } = {
  agent: agentToolKind,
  custom: customToolKind,
  function: functionToolKind,
}

export const toolKind = (tool: Tool): ToolKind<Tool> => toolKinds[tool.kind]

/** The agent that a tool calls, if it calls one. */
export const toolTarget = (tool: Tool): string | undefined =>
  toolKind(tool).delegates && 'agent' in tool ? tool.agent : undefined
