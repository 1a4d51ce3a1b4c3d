import { own } from '@baton/spec'
import type { FastifyRequest } from 'fastify'
import * as z from 'zod'
import { parseInput } from '../../platform/http/parse-input.ts'
import { conversationKeySchema } from '../../runtime/log/conversation-address.ts'
import type { Workspace } from '../../workspace/create-workspace.ts'
import type { CallerRuns } from '../gate/caller-runs.ts'
import type { Entrance } from '../gate/entrance.ts'
import type { Gate } from '../gate/gate.ts'

export type EndpointParts = Workspace & { gate: Gate; callerRuns: CallerRuns }

/** What the protocols call a chat: its path without the first slash. */
export const nameOf = ({ path }: Entrance): string => path.slice(1)

/** All that callers are told of an agent. Its role is part of its instructions, and so is never used. */
export const descriptionOf = (entrance: Entrance): string =>
  own(entrance.live.document.agents ?? {}, entrance.trigger.agent)?.description?.trim() || plainDescriptionOf(entrance)

export const plainDescriptionOf = (entrance: Entrance): string =>
  `The agent "${nameOf(entrance)}" of ${entrance.live.document.name}. Give it a task or a question in plain words.`

const headersSchema = z.object({
  'baton-session-id': conversationKeySchema.optional(),
  'idempotency-key': z.string().optional(),
})

/** What a client can say of a run in headers, where its protocol has no field for it. */
export function startHeaders({ headers }: FastifyRequest): { conversationId?: string; idempotencyKey?: string } {
  const given = parseInput(headersSchema, headers)
  return { conversationId: given['baton-session-id'], idempotencyKey: given['idempotency-key'] || undefined }
}
