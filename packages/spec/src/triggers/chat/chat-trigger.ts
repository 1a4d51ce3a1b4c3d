import * as z from 'zod'
import { kebabCase, nameSchema } from '../../document/names.ts'
import { accessKeys } from '../access.ts'
import type { TriggerKind } from '../trigger-kind.ts'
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

export const chatTriggerKind: TriggerKind<ChatTrigger> = {
  labels: { title: 'Page Title' },
  defaults: { access: 'key', approvers: 'inbox', showSources: false, allowAttachments: false },
  converses: true,
  path: (trigger) => trigger.path ?? `/${kebabCase(trigger.agent)}`,
  postEndings: ['/chat', '/decision', '/attachments'],
  access: (trigger) => trigger,
}
