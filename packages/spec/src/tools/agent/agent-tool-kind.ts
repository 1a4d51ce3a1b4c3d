import { describeAgent } from '../../document/resolve-agent.ts'
import type { ToolKind } from '../tool-kind.ts'
import type { AgentTool } from './index.ts'

/** The one argument of a tool that calls an agent. */
export const TASK_PARAMETERS = {
  type: 'object',
  properties: {
    task: {
      type: 'string',
      description:
        'A self-contained message for the agent. It cannot see this conversation, so include every ID, value and detail that it needs.',
      minLength: 1,
    },
  },
  required: ['task'],
}

export const agentToolKind: ToolKind<AgentTool> = {
  defaults: { passContext: false },
  timeoutSeconds: undefined,
  link: 'delegation',
  passesFiles: true,
  defaultDescription(tool, project) {
    const description = describeAgent(project, tool.agent)
    return description ? `${tool.agent}: ${description}` : `Delegates a query to ${tool.agent}`
  },
  parameters: () => TASK_PARAMETERS,
}
