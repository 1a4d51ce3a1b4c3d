import * as z from 'zod'
import { nameSchema } from '../../document/names.ts'
import { describeAgent } from '../../document/resolve-agent.ts'
import { NO_PARAMETERS, sharedToolKeys, type ToolKind } from '../tool-kind.ts'

export const handoffToolSchema = z.strictObject({
  kind: z.literal('handoff'),
  agent: nameSchema,
  ...sharedToolKeys,
  sticky: z.boolean().optional(),
})

export type HandoffTool = z.infer<typeof handoffToolSchema>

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
