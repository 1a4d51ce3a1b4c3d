import * as z from 'zod'
import type { Arrival } from '../trigger-adapter.ts'
import { richText } from './rich-text.ts'

/** What a user may send in place of text. Messages with none of these are notices, such as that somebody has joined. */
const MEDIA = [
  ...'animation audio checklist contact dice document game live_photo location paid_media'.split(' '),
  ...'photo poll rich_message sticker story video video_note voice'.split(' '),
]

export const updateSchema = z.object({
  update_id: z.number(),
  message: z
    .looseObject({
      chat: z.object({ id: z.number() }),
      from: z.object({ id: z.number(), first_name: z.string(), username: z.string().optional() }).optional(),
      is_topic_message: z.boolean().optional(),
      message_thread_id: z.number().optional(),
      media_group_id: z.string().optional(),
      text: z.string().optional(),
    })
    .optional(),
})

export function readUpdate(botId: string, { update_id, message }: z.infer<typeof updateSchema>): Arrival[] {
  if (!message?.from) return []
  const { chat, from } = message
  const text = message.text ?? (richText(message.rich_message) || undefined)
  if (text === undefined && !MEDIA.some((key) => key in message)) return []
  const to = { chat: String(chat.id), topic: message.is_topic_message ? String(message.message_thread_id) : undefined }
  return [
    {
      type: 'message',
      // An album comes as one update for each picture, and needs one reply.
      key: `${botId} ${message.media_group_id ?? update_id}`,
      chat: [to.chat, to.topic].filter(Boolean).join('/'),
      to,
      sender: { id: String(from.id), name: from.first_name, username: from.username },
      text,
      isGreeting: /^\/start\b/.test(text ?? ''),
    },
  ]
}
