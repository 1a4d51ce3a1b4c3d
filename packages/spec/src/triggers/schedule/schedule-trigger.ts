import * as z from 'zod'
import { nameSchema } from '../../document/names.ts'
import type { TriggerKind } from '../trigger-kind.ts'
import { SCHEDULE_EVENT_FIELDS } from './schedule-event.ts'

export const scheduleTriggerSchema = z.strictObject({
  kind: z.literal('schedule'),
  agent: nameSchema,
  cron: z.string().max(500),
  timeZone: z.string().max(100).optional(),
  task: z.string().optional(),
})

export type ScheduleTrigger = z.infer<typeof scheduleTriggerSchema>

const TASK = 'It is {{ event.time }} on {{ event.weekday }}, {{ event.date }}. Carry out your instructions.'

export const scheduleTriggerKind: TriggerKind<ScheduleTrigger> = {
  labels: { cron: 'Cron Expression' },
  defaults: { timeZone: 'UTC', task: TASK },
  path: () => undefined,
  event: { defaultTask: TASK, fields: SCHEDULE_EVENT_FIELDS },
  timing: (trigger) => trigger,
}
