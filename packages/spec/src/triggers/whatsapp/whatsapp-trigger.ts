import * as z from 'zod'
import { nameSchema } from '../../document/names.ts'
import { secretRefSchema } from '../../secrets/secret-ref.ts'
import { digitsSchema } from '../../values/setting-schema.ts'
import { channelKeys } from '../channel-keys.ts'

export const whatsappTriggerSchema = z.strictObject({
  kind: z.literal('whatsapp'),
  agent: nameSchema,
  phoneNumberId: digitsSchema.optional(),
  accessToken: secretRefSchema.optional(),
  appSecret: secretRefSchema.optional(),
  verifyToken: secretRefSchema.optional(),
  ...channelKeys,
})

export type WhatsappTrigger = z.infer<typeof whatsappTriggerSchema>
