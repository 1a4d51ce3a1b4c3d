import { writeJson } from '@baton/spec'
import * as z from 'zod'
import type { Arrival } from '../trigger-adapter.ts'

const userSchema = z.object({ name: z.string(), displayName: z.string().optional(), email: z.string().optional() })

const attachmentSchema = z.object({
  contentName: z.string().optional(),
  contentType: z.string().optional(),
  /** A file on Google Drive has none. */
  attachmentDataRef: z.object({ resourceName: z.string().optional() }).optional(),
})

const payloadSchema = z.object({
  space: z.object({
    name: z.string().regex(/^spaces\/[\w-]+$/),
    spaceType: z.string().optional(),
    /** A `DIRECT_MESSAGE` without this is between two people. */
    singleUserBotDm: z.boolean().optional(),
  }),
  message: z
    .object({
      name: z.string(),
      text: z.string().optional(),
      /** The text without the mention of the app. */
      argumentText: z.string().optional(),
      thread: z.object({ name: z.string() }).optional(),
      attachment: z.array(attachmentSchema).optional(),
      attachedGifs: z.array(z.unknown()).optional(),
    })
    .optional(),
  /** An add-on that was added by a mention gets that message next. */
  interactionAdd: z.boolean().optional(),
})

const commonSchema = z.object({ user: userSchema, eventTime: z.unknown().optional() })

/** An app that is a Workspace add-on gets the first shape, and any other the second. */
export const eventSchema = z.union([
  z.object({
    chat: commonSchema.extend({
      messagePayload: payloadSchema.optional(),
      appCommandPayload: payloadSchema.optional(),
      addedToSpacePayload: payloadSchema.optional(),
    }),
  }),
  commonSchema.extend({ type: z.string(), ...payloadSchema.shape }),
])

export function readEvent(event: z.infer<typeof eventSchema>): Arrival[] {
  const { user, eventTime } = 'chat' in event ? event.chat : event
  const payload =
    'chat' in event
      ? (event.chat.messagePayload ?? event.chat.appCommandPayload ?? event.chat.addedToSpacePayload)
      : ['MESSAGE', 'ADDED_TO_SPACE'].includes(event.type) && event
  if (!payload || payload.interactionAdd) return []
  const { space, message } = payload
  const files = (message?.attachment ?? []).map(({ attachmentDataRef, contentName = 'file', contentType }) => ({
    id: attachmentDataRef?.resourceName,
    name: contentName,
    mediaType: contentType,
  }))
  const hasOtherMedia = Boolean(message?.attachedGifs?.length)
  const text = (message?.argumentText ?? message?.text ?? '').trim()
  return [
    {
      type: 'message',
      key: message?.name ?? `${space.name} ${writeJson(eventTime)}`,
      chat: space.name,
      to: { space: space.name, thread: space.spaceType === 'SPACE' ? message?.thread?.name : undefined },
      sender: { id: user.name, name: user.displayName, email: user.email },
      isGroup: !space.singleUserBotDm || undefined,
      text,
      files,
      hasOtherMedia,
      isGreeting: !text && files.length === 0 && !hasOtherMedia,
    },
  ]
}
