import * as z from 'zod'
import { nameSchema } from '../../document/names.ts'
import { mailServerSchema, smtpAccountSchema } from '../../email/mail-account.ts'
import { settingSchema } from '../../values/setting-schema.ts'
import { channelKeys } from '../channel-keys.ts'

const { senders, allowAttachments, dailyTokens } = channelKeys

export const emailTriggerSchema = z.strictObject({
  kind: z.literal('email'),
  agent: nameSchema,
  smtp: smtpAccountSchema.optional(),
  /** Its user and password are by default those of `smtp`. */
  imap: mailServerSchema.optional(),
  folder: settingSchema.optional(),
  /** The receiving server's name in Authentication-Results. Without it, no sender is verified. */
  verifiedBy: settingSchema.optional(),
  /** Answers a Reply-To, as a sender who is not verified. */
  useReplyTo: z.boolean().optional(),
  /** For one sender. It ends a loop with a robot. */
  dailyReplies: z.int().min(1).optional(),
  senders,
  allowAttachments,
  dailyTokens,
})

export type EmailTrigger = z.infer<typeof emailTriggerSchema>
