import * as z from 'zod'
import { nameSchema } from '../../document/names.ts'
import { sharedToolKeys } from '../tool-kind.ts'

export * from './agent-tool-kind.ts'

export const agentToolSchema = z.strictObject({
  kind: z.literal('agent'),
  agent: nameSchema,
  ...sharedToolKeys,
  passContext: z.boolean().optional(),
})

export type AgentTool = z.infer<typeof agentToolSchema>
