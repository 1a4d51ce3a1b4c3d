import * as z from 'zod'
import { nameSchema } from '../../document/names.ts'
import { accessKeys } from '../access.ts'
import { triggerPathSchema } from '../trigger-path-schema.ts'

export const chatTriggerSchema = z.strictObject({
  kind: z.literal('chat'),
  agent: nameSchema,
  path: triggerPathSchema.optional(),
  title: z.string().optional(),
  welcome: z.string().optional(),
  ...accessKeys,
  approvers: z.enum(['inbox', 'caller']).optional(),
  showSources: z.boolean().optional(),
})

export type ChatTrigger = z.infer<typeof chatTriggerSchema>
