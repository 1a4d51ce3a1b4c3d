import { a2aToolKind } from './a2a/a2a-tool-kind.ts'
import { agentToolKind } from './agent/agent-tool-kind.ts'
import { connectionToolKind } from './connection/connection-tool-kind.ts'
import { customToolKind } from './custom/custom-tool-kind.ts'
import { emailToolKind } from './email/email-tool-kind.ts'
import { escalateToolKind } from './escalate/escalate-tool-kind.ts'
import { functionToolKind } from './function/function-tool-kind.ts'
import { handoffToolKind } from './handoff/handoff-tool-kind.ts'
import type { Tool, ToolOfKind } from './index.ts'
import { knowledgeToolKind } from './knowledge/knowledge-tool-kind.ts'
import { mcpToolKind } from './mcp/mcp-tool-kind.ts'
import { rememberToolKind } from './remember/remember-tool-kind.ts'
import type { ToolKind } from './tool-kind.ts'
import { variablesToolKind } from './variables/variables-tool-kind.ts'

const toolKinds: { [K in Tool['kind']]: ToolKind<ToolOfKind<K>> } = {
  agent: agentToolKind,
  handoff: handoffToolKind,
  variables: variablesToolKind,
  remember: rememberToolKind,
  custom: customToolKind,
  function: functionToolKind,
  a2a: a2aToolKind,
  knowledge: knowledgeToolKind,
  mcp: mcpToolKind,
  connection: connectionToolKind,
  email: emailToolKind,
  escalate: escalateToolKind,
}

export const toolKind = (tool: Tool): ToolKind<Tool> => toolKinds[tool.kind]

/** The agent that a tool delegates or hands off to, if it does either. */
export const toolTarget = (tool: Tool): string | undefined =>
  toolKind(tool).link && 'agent' in tool ? tool.agent : undefined

/** The names of those among an agent's tools that keep facts on the customer. */
export const factToolsOf = (tools: Record<string, Tool> = {}): string[] =>
  Object.entries(tools).flatMap(([name, tool]) => (toolKind(tool).keepsFacts ? name : []))
