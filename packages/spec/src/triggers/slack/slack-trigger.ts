import * as z from 'zod'
import { nameSchema } from '../../document/names.ts'
import { secretRefSchema } from '../../secrets/secret-ref.ts'
import { channelKeys } from '../channel-keys.ts'

export const slackTriggerSchema = z.strictObject({
  kind: z.literal('slack'),
  agent: nameSchema,
  mode: z.enum(['socket', 'events']).optional(),
  botToken: secretRefSchema.optional(),
  /** Opens the socket. */
  appToken: secretRefSchema.optional(),
  /** Checks the requests of the Events API. */
  signingSecret: secretRefSchema.optional(),
  ...channelKeys,
})

export type SlackTrigger = z.infer<typeof slackTriggerSchema>
