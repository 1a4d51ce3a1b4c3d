import type { CallTool, Outcome, ToolStep } from '@baton/engine'
import type { Tool, ToolOfKind } from '@baton/spec'
import { callAgentTool } from './agent/call-agent-tool.ts'

type Caller<T> = (tool: T, args: Record<string, unknown>, step: ToolStep) => Promise<Outcome>

const callers: { [K in Tool['kind']]: Caller<ToolOfKind<K>> } = {
  agent: callAgentTool,
}

export const callTool: CallTool = (tool, args, step) => callers[tool.kind](tool, args, step)
