import * as z from 'zod'
import { secretRefSchema } from '../secrets/secret-ref.ts'
import { settingText } from '../triggers/service-settings.ts'
import { digitsSchema, settingSchema } from '../values/setting-schema.ts'

export const mailServerSchema = z.strictObject({
  host: settingSchema.optional(),
  port: digitsSchema.optional(),
  /** Left out, it goes by the port, and only a server on this machine gets no TLS. */
  security: z.enum(['tls', 'starttls', 'none']).optional(),
  /** PEM, for a server whose certificate no public authority has signed. */
  caCertificate: settingSchema.optional(),
  user: settingSchema.optional(),
  password: secretRefSchema.optional(),
})

/** `from` is an address, or a name and an address: `Support <help@example.com>`. */
export const smtpAccountSchema = mailServerSchema.extend({ from: settingSchema.optional() })

export type MailServer = z.infer<typeof mailServerSchema>
export type SmtpAccount = z.infer<typeof smtpAccountSchema>
export type MailProtocol = 'smtp' | 'imap'

export const MAIL_PORTS = { smtp: { tls: 465, plain: 587 }, imap: { tls: 993, plain: 143 } }

export function mailPortOf({ port, security }: MailServer, protocol: MailProtocol): number {
  const isTls = security ? security === 'tls' : protocol === 'imap'
  return Number(settingText(port)) || MAIL_PORTS[protocol][isTls ? 'tls' : 'plain']
}
