import * as z from 'zod'
import { smtpAccountSchema } from '../../email/mail-account.ts'
import { domainOf } from '../../email/mailbox.ts'
import { settingSchema } from '../../values/setting-schema.ts'
import { sharedToolKeys } from '../tool-kind.ts'

export * from './email-tool-kind.ts'

export const emailToolSchema = z.strictObject({
  kind: z.literal('email'),
  smtp: smtpAccountSchema.optional(),
  /** Addresses, and domains as `@example.com`. If there are any, nobody else can be written to. */
  recipients: z.array(settingSchema).max(1_000).optional(),
  ...sharedToolKeys,
})

export type EmailTool = z.infer<typeof emailToolSchema>

export function allowsRecipient({ recipients = [] }: EmailTool, address: string): boolean {
  const names = [address.toLowerCase(), `@${domainOf(address)}`]
  return recipients.length === 0 || recipients.some((written) => names.includes(written.trim().toLowerCase()))
}
