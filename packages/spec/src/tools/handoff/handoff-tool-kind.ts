import { describeAgent } from '../../document/resolve-agent.ts'
import { NO_PARAMETERS } from '../tool-defaults.ts'
import type { ToolKind } from '../tool-kind.ts'
import type { HandoffTool } from './index.ts'

export const handoffToolKind: ToolKind<HandoffTool> = {
  defaults: { sticky: false },
  timeoutSeconds: undefined,
  link: 'handoff',
  signsIn: () => false,
  defaultDescription(tool, project) {
    const description = describeAgent(project, tool.agent)
    return `Hands the conversation to ${tool.agent}${description ? `: ${description}` : ''}`
  },
  parameters: () => NO_PARAMETERS,
}
