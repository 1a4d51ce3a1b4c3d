import * as z from 'zod'
import { nameSchema } from '../../document/names.ts'
import { secretRefSchema } from '../../secrets/secret-ref.ts'
import { digitsSchema } from '../../values/setting-schema.ts'
import { channelKeys } from '../channel-keys.ts'

export const googleChatTriggerSchema = z.strictObject({
  kind: z.literal('googleChat'),
  agent: nameSchema,
  projectNumber: digitsSchema.optional(),
  serviceAccount: secretRefSchema.optional(),
  ...channelKeys,
})

export type GoogleChatTrigger = z.infer<typeof googleChatTriggerSchema>
