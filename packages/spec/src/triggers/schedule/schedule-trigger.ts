import * as z from 'zod'
import { nameSchema } from '../../document/names.ts'

export const scheduleTriggerSchema = z.strictObject({
  kind: z.literal('schedule'),
  agent: nameSchema,
  cron: z.string().max(500),
  timeZone: z.string().max(100).optional(),
  task: z.string().optional(),
})

export type ScheduleTrigger = z.infer<typeof scheduleTriggerSchema>
