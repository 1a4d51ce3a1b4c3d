import * as z from 'zod'
import { nameSchema } from '../../document/names.ts'
import { secretRefSchema } from '../../secrets/secret-ref.ts'
import { channelKeys } from '../channel-keys.ts'

export const telegramTriggerSchema = z.strictObject({
  kind: z.literal('telegram'),
  agent: nameSchema,
  token: secretRefSchema.optional(),
  mode: z.enum(['polling', 'webhook']).optional(),
  ...channelKeys,
})

export type TelegramTrigger = z.infer<typeof telegramTriggerSchema>
