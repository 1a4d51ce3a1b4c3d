import type { FastifyRequest } from 'fastify'
import * as z from 'zod'
import { parseInput } from '../../platform/http/parse-input.ts'
import { conversationKeySchema } from '../../runtime/log/conversation-address.ts'

const headersSchema = z.object({
  'baton-session-id': conversationKeySchema.optional(),
  'idempotency-key': z.string().optional(),
})

/** What a client can say of a run in headers, where its protocol has no field for it. */
export function startHeaders({ headers }: FastifyRequest): { conversationId?: string; idempotencyKey?: string } {
  const given = parseInput(headersSchema, headers)
  return { conversationId: given['baton-session-id'], idempotencyKey: given['idempotency-key'] || undefined }
}
