import type { TriggerKind } from '../trigger-kind.ts'
import { SCHEDULE_EVENT_FIELDS } from './schedule-event.ts'
import type { ScheduleTrigger } from './schedule-trigger.ts'

const TASK = 'It is {{ event.time }} on {{ event.weekday }}, {{ event.date }}. Carry out your instructions.'

export const scheduleTriggerKind: TriggerKind<ScheduleTrigger> = {
  labels: { cron: 'Cron Expression' },
  defaults: { timeZone: 'UTC', task: TASK },
  path: () => undefined,
  event: { defaultTask: TASK, fields: SCHEDULE_EVENT_FIELDS },
  timing: (trigger) => trigger,
}
