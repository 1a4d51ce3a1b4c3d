import type { Outcome, ToolStep } from '@baton/engine'
import type { AgentTool } from '@baton/spec'

export function callAgentTool(tool: AgentTool, args: Record<string, unknown>, step: ToolStep): Promise<Outcome> {
  const { agent, passContext = false, resultType } = tool
  return step.delegate({ agent, task: args.task as string, passContext, resultType })
}
