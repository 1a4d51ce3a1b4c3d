import * as z from 'zod'
import { settingSchema } from '../values/setting-schema.ts'
import { triggerPathSchema } from './trigger-path-schema.ts'

/** The keys of every trigger whose messages come from a chat service. */
export const channelKeys = {
  /** Of its webhook. */
  path: triggerPathSchema.optional(),
  welcome: z.string().optional(),
  /** If there are any, nobody else is answered. Phone numbers and ids are often written without quotes. */
  senders: z
    .array(z.union([settingSchema, z.int()]))
    .max(1_000)
    .optional(),
  allowAttachments: z.boolean().optional(),
  dailyTokens: z.int().min(1).optional(),
  apiUrl: settingSchema.optional(),
}

export type ChannelSettings = z.infer<z.ZodObject<typeof channelKeys>>

/** Who wrote a message, as its service vouches. It becomes `context.user`. */
export type Sender = { id: string; name?: string; username?: string; phone?: string; email?: string; domain?: string }

function plain(written: string | number): string {
  const text = String(written).trim().toLowerCase()
  return /^\+?[\d\s().-]+$/.test(text) ? text.replace(/\D/g, '') : text.replace(/^@/, '')
}

/** Never by `name`, which anybody can choose. */
export function allowsSender(
  { senders = [] }: ChannelSettings,
  { id, username, phone, email, domain }: Sender,
): boolean {
  const known = [id, username, phone, email, domain].flatMap((text) => (text ? plain(text) : []))
  return senders.length === 0 || senders.some((written) => known.includes(plain(written)))
}
