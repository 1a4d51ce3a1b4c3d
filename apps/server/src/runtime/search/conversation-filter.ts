import * as z from 'zod'
import { MARKS } from './facets.ts'

const storable = z.string().regex(/^[^\p{Cc}\p{Cs}]*$/u, 'Leave out control characters.')

const moment = z.iso.datetime({ offset: true }).refine((text) => Date.parse(text) >= 0, 'Give a time after 1970.')

export const customerIdSchema = z.string().regex(/^[0-9a-f]{64}$/, "Give Baton's id of the customer, as the lists do.")

export const searchSchema = z.string().max(300)

export const conversationFilterSchema = z.object({
  search: searchSchema
    .optional()
    .describe("Words, a customer's id, email address or phone number, a session id or a run id."),
  side: z.enum(['live', 'draft']).default('live'),
  channel: storable.max(2_000).optional().describe("A chat's path, or what another trigger listens to."),
  mark: z.enum(MARKS).optional(),
  customer: customerIdSchema.optional(),
  from: moment.optional(),
  to: moment.optional(),
  cursor: z
    .string()
    .regex(/^\d_\d{1,14}_[0-9a-f-]{36}$/, 'Give the nextCursor of the page before.')
    .nullish(),
})

export type ConversationFilter = z.infer<typeof conversationFilterSchema> & { projectId: string }
