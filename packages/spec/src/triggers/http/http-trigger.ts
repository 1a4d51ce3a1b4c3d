import * as z from 'zod'
import { kebabCase, nameSchema } from '../../document/names.ts'
import { accessKeys } from '../access.ts'
import type { TriggerKind } from '../trigger-kind.ts'
import { triggerPathSchema } from '../trigger-path-schema.ts'

export const httpTriggerSchema = z.strictObject({
  kind: z.literal('http'),
  agent: nameSchema,
  path: triggerPathSchema.optional(),
  task: z.string().optional(),
  ...accessKeys,
})

export type HttpTrigger = z.infer<typeof httpTriggerSchema>

const TASK = '{{ event }}'

export const httpTriggerKind: TriggerKind<HttpTrigger> = {
  defaults: { access: 'key', task: TASK, allowAttachments: false },
  path: (trigger) => trigger.path ?? `/${kebabCase(trigger.agent)}`,
  postEndings: [''],
  access: (trigger) => trigger,
  event: { defaultTask: TASK },
}
