import * as z from 'zod'
import type { Arrival } from '../trigger-adapter.ts'

const mediaSchema = z.object({
  id: z.string().optional(),
  mime_type: z.string().optional(),
  filename: z.string().optional(),
  caption: z.string().optional(),
})

const messageSchema = z.object({
  id: z.string(),
  type: z.string(),
  /** The phone number, which a user who has a username may hide. */
  from: z.string().optional(),
  from_user_id: z.string().optional(),
  group_id: z.string().optional(),
  text: z.object({ body: z.string() }).optional(),
  button: z.object({ text: z.string() }).optional(),
  image: mediaSchema.optional(),
  document: mediaSchema.optional(),
  video: mediaSchema.optional(),
})

const errorSchema = z.object({ title: z.string().optional(), error_data: z.object({ details: z.string() }).optional() })

const valueSchema = z.object({
  metadata: z.object({ phone_number_id: z.string() }).optional(),
  contacts: z.array(z.object({ profile: z.object({ name: z.string().optional() }).optional() })).default([]),
  messages: z.array(messageSchema).default([]),
  statuses: z.array(z.object({ id: z.string(), errors: z.array(errorSchema).default([]) })).default([]),
})

export const notificationSchema = z.object({
  entry: z.array(z.object({ changes: z.array(z.object({ value: valueSchema })) })),
})

/** They are no question, and an answer would be a nuisance. */
const UNANSWERED = ['reaction', 'system', 'edit', 'revoke']

function readMessage(message: z.infer<typeof messageSchema>, name: string | undefined): Arrival[] {
  const { id, type, from, from_user_id: userId, group_id: groupId, image, document, video } = message
  const sender = userId ?? from
  if (!sender || UNANSWERED.includes(type)) return []
  const file = image ?? document
  return [
    {
      type: 'message',
      key: id,
      chat: groupId ?? sender,
      to: groupId ? { recipient_type: 'group', to: groupId } : from ? { to: from } : { recipient: userId },
      sender: { id: sender, name, phone: from },
      isGroup: Boolean(groupId) || undefined,
      text: message.text?.body ?? message.button?.text ?? (file ?? video)?.caption,
      files: file && [{ id: file.id, name: file.filename ?? (image ? 'photo' : 'file'), mediaType: file.mime_type }],
      hasOtherMedia: Boolean(video),
      isGreeting: type === 'request_welcome',
    },
  ]
}

/** An app's one webhook hears of all its numbers. Some replies fail only after they were accepted, and come as a status. */
export function readNotification(phoneNumberId: string, { entry }: z.infer<typeof notificationSchema>): Arrival[] {
  return entry
    .flatMap(({ changes }) => changes.map(({ value }) => value))
    .filter(({ metadata }) => metadata?.phone_number_id === phoneNumberId)
    .flatMap(({ contacts, messages, statuses }) => [
      ...messages.flatMap((message) =>
        readMessage(message, contacts.length === 1 ? contacts[0]?.profile?.name : undefined),
      ),
      ...statuses.flatMap(({ id, errors: [error] }): Arrival[] =>
        error
          ? [
              {
                type: 'fault',
                key: id,
                reason: `A reply was not delivered: ${error.error_data?.details ?? error.title}`,
              },
            ]
          : [],
      ),
    ])
}
