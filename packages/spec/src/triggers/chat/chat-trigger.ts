import * as z from 'zod'
import { nameSchema } from '../../document/names.ts'
import { accessKeys } from '../access.ts'
import { triggerPathSchema } from '../trigger-path-schema.ts'
import { CHAT_AVATAR, CHAT_COLOR, CHAT_LOOK_LIMITS } from './chat-look.ts'

export const chatTriggerSchema = z.strictObject({
  kind: z.literal('chat'),
  agent: nameSchema,
  path: triggerPathSchema.optional(),
  title: z.string().optional(),
  welcome: z.string().optional(),
  avatar: z
    .string()
    .max(CHAT_LOOK_LIMITS.avatarChars)
    .regex(CHAT_AVATAR, 'Use an https address, or a data URL of a PNG, JPEG, WebP or GIF picture.')
    .optional(),
  color: z.string().regex(CHAT_COLOR, 'Use # and six hex digits, such as "#0a7f9c".').optional(),
  starters: z.array(z.string().max(CHAT_LOOK_LIMITS.starterChars)).max(CHAT_LOOK_LIMITS.starters).optional(),
  ...accessKeys,
  approvers: z.enum(['inbox', 'caller']).optional(),
  showSources: z.boolean().optional(),
})

export type ChatTrigger = z.infer<typeof chatTriggerSchema>
