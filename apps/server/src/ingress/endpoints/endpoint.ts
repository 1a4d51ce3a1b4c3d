import { BatonError, own } from '@baton/spec'
import type { FastifyRequest } from 'fastify'
import * as z from 'zod'
import { parseInput } from '../../platform/http/parse-input.ts'
import { conversationKeySchema } from '../../runtime/log/conversation-address.ts'
import type { RunService } from '../../runtime/runs/run-service.ts'
import type { Workspace } from '../../workspace/create-workspace.ts'
import type { CallerLimits } from '../gate/caller-limits.ts'
import type { CallerRuns } from '../gate/caller-runs.ts'
import type { Entrance } from '../gate/entrance.ts'
import type { Gate } from '../gate/gate.ts'

export type EndpointParts = Workspace & { gate: Gate; callerRuns: CallerRuns; runs: RunService; limits: CallerLimits }

/** What the protocols call a chat: its path without the first slash. */
export const nameOf = ({ path }: Entrance): string => path.slice(1)

/** All that callers are told of an agent. Its role is part of its instructions, and so is never used. */
export const descriptionOf = (entrance: Entrance): string =>
  own(entrance.live.document.agents ?? {}, entrance.trigger.agent)?.description?.trim() || plainDescriptionOf(entrance)

export const plainDescriptionOf = (entrance: Entrance): string =>
  `The agent "${nameOf(entrance)}" of ${entrance.live.document.name}. Give it a task or a question in plain words.`

export const projectUrlOf = ({ access }: EndpointParts, { protocol, host, params }: FastifyRequest): string =>
  `${access.publicUrl ?? `${protocol}://${host}`}/p/${(params as { project: string }).project}`

export const NO_REMOTE_FILES = 'Baton does not fetch a file from an address that a caller gives.'

/** A message to a run that waits is only a decision or a question after the answer. */
export function assertNoFilesWhileWaiting(files: unknown[]): void {
  if (files.length === 0) return
  const message = 'Files cannot be added to a request that waited for approval. Get its answer, and then send them.'
  throw new BatonError('invalid-request', message)
}

const headersSchema = z.object({
  'baton-session-id': conversationKeySchema.optional(),
  'idempotency-key': z.string().optional(),
})

/** What a client can say of a run in headers, where its protocol has no field for it. */
export function startHeaders({ headers }: FastifyRequest): { conversationId?: string; idempotencyKey?: string } {
  const given = parseInput(headersSchema, headers)
  return { conversationId: given['baton-session-id'], idempotencyKey: given['idempotency-key'] || undefined }
}
