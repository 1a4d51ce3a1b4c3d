import * as z from 'zod'
import type { Arrival, ChatFile, ChatMessage } from '../trigger-adapter.ts'
import { richText } from './rich-text.ts'

/** What a user may send beside text, photos and documents. Messages with none of these are notices, such as that somebody has joined. */
const OTHER_MEDIA = [
  ...'animation audio checklist contact dice game live_photo location paid_media'.split(' '),
  ...'poll sticker story video video_note voice'.split(' '),
]

const fileSchema = z.object({
  file_id: z.string(),
  file_name: z.string().optional(),
  mime_type: z.string().optional(),
  file_size: z.number().optional(),
})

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
      caption: z.string().optional(),
      /** One picture in several sizes, the largest last. */
      photo: z.array(fileSchema).optional(),
      document: fileSchema.optional(),
    })
    .optional(),
})

type Update = z.infer<typeof updateSchema>

function filesOf({ photo, document, animation }: NonNullable<Update['message']>): ChatFile[] {
  // An animation comes as a document too.
  const file = photo?.at(-1) ?? (animation ? undefined : document)
  if (!file) return []
  const { file_id: id, file_name: name = photo ? 'photo' : 'file', mime_type: mediaType, file_size: size } = file
  return [{ id, name, mediaType, size }]
}

export function readUpdate(botId: string, { update_id, message }: Update): (Arrival & ChatMessage)[] {
  if (!message?.from) return []
  const { chat, from } = message
  const text = message.text ?? message.caption ?? (richText(message.rich_message) || undefined)
  const files = filesOf(message)
  const hasOtherMedia = OTHER_MEDIA.some((key) => key in message)
  if (text === undefined && files.length === 0 && !hasOtherMedia && !message.rich_message) return []
  const to = { chat: String(chat.id), topic: message.is_topic_message ? String(message.message_thread_id) : undefined }
  return [
    {
      type: 'message',
      key: `${botId} ${update_id}`,
      album: message.media_group_id && `${botId} ${message.media_group_id}`,
      chat: [to.chat, to.topic].filter(Boolean).join('/'),
      to,
      sender: { id: String(from.id), name: from.first_name, username: from.username },
      isGroup: chat.id !== from.id || undefined,
      text,
      files,
      hasOtherMedia,
      isGreeting: /^\/start\b/.test(text ?? ''),
    },
  ]
}

/** An album comes as one update for each picture. Those of a batch become one message, under the key of the first. */
export function readUpdates(botId: string, updates: Update[]): Arrival[] {
  const arrivals: Arrival[] = []
  const albums = new Map<string, ChatMessage>()
  for (const arrival of updates.flatMap((update) => readUpdate(botId, update))) {
    const first = arrival.album && albums.get(arrival.album)
    if (first) {
      first.text = [first.text, arrival.text].filter(Boolean).join('\n\n')
      first.files?.push(...(arrival.files ?? []))
      first.hasOtherMedia ||= arrival.hasOtherMedia
      continue
    }
    if (arrival.album) albums.set(arrival.album, arrival)
    arrivals.push(arrival)
  }
  return arrivals
}
