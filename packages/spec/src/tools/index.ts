import * as z from 'zod'
import { agentToolKind, agentToolSchema } from './agent/agent-tool.ts'
import type { ToolKind } from './tool-kind.ts'

export const toolSchema = z.discriminatedUnion('kind', [agentToolSchema])

export type Tool = z.infer<typeof toolSchema>
export type ToolOfKind<K extends Tool['kind']> = Extract<Tool, { kind: K }>

const toolKinds: { [K in Tool['kind']]: ToolKind<ToolOfKind<K>> } = {
  agent: agentToolKind,
}

export const toolKind = (tool: Tool): ToolKind<Tool> => toolKinds[tool.kind]

/** The agent that a tool calls, if it calls one. */
export const toolTarget = (tool: Tool): string | undefined => toolKind(tool).target(tool)
