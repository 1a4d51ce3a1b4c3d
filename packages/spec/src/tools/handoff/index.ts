import * as z from 'zod'
import { nameSchema } from '../../document/names.ts'
import { sharedToolKeys } from '../tool-kind.ts'

export * from './handoff-tool-kind.ts'

export const handoffToolSchema = z.strictObject({
  kind: z.literal('handoff'),
  agent: nameSchema,
  ...sharedToolKeys,
  sticky: z.boolean().optional(),
})

export type HandoffTool = z.infer<typeof handoffToolSchema>
