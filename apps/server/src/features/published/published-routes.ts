import { type CallersView, hasEnded } from '@baton/spec'
import type { FastifyReply } from 'fastify'
import * as z from 'zod'
import { hangUpSignal } from '../../http/hang-up-signal.ts'
import { parseInput } from '../../http/parse-input.ts'
import type { Routes } from '../../http/routes.ts'
import { reasonSchema } from '../approvals/approval-service.ts'
import { conversationKeySchema } from '../conversations/conversation-service.ts'
import { runRequestSchema } from '../runs/run-schemas.ts'
import { GATED } from './gated-route.ts'

const params = z.object({ project: z.string(), '*': z.string() })
const options = { schema: { hide: true, params }, config: GATED }

const chatBody = z.object({
  sessionId: conversationKeySchema,
  ...runRequestSchema.pick({ message: true, context: true, variables: true }).shape,
})

const DECISIONS = { APPROVE: 'approve', REJECT: 'reject' } as const

const decisionBody = z.object({
  sessionId: conversationKeySchema,
  decisions: z.record(
    z.string(),
    z.object({ decision: z.enum(['APPROVE', 'REJECT']), reason: reasonSchema.nullish() }),
  ),
})

function answer(reply: FastifyReply, { requests, message, sources, simulated, ...view }: CallersView): FastifyReply {
  if (requests) return reply.code(403).send({ requests })
  if (view.status === 'completed') return reply.send({ message, sources, simulated })
  if (!hasEnded(view.status)) return reply.code(202).send(view)
  return reply.code(view.status === 'failed' ? 502 : 409).send(view)
}

/** A trigger's path may have several segments, so what follows it is told by the end of the URL. */
export const publishedRoutes: Routes = async (app, { gate, callerRuns }) => {
  // For every route below /p. The request that follows is held to the origins of its own trigger.
  app.options('/:project/*', options, async (request, reply) => {
    gate.admitOrigin(await gate.entrances(request.params.project), request, reply)
    return reply
      .header('access-control-allow-methods', 'GET, POST, DELETE')
      .header('access-control-allow-headers', request.headers['access-control-request-headers'] ?? '')
      .header('access-control-max-age', 600)
      .code(204)
      .send()
  })

  app.post('/:project/*', options, async (request, reply) => {
    const [, path, action] = /^(.+)\/(chat|decision)$/.exec(request.params['*']) ?? []
    if (!path) return reply.callNotFound()
    const caller = await gate.admit(await gate.find(request.params.project, 'chat', `/${path}`), request, reply)
    let runId: string
    if (action === 'chat') {
      const idempotencyKey = request.headers['idempotency-key']?.toString() || undefined
      const { sessionId: conversationId, ...body } = parseInput(chatBody, request.body)
      runId = await callerRuns.start(caller, { ...body, conversationId, idempotencyKey })
    } else {
      const { sessionId, decisions } = parseInput(decisionBody, request.body)
      runId = await callerRuns.decide(
        caller,
        sessionId,
        Object.entries(decisions).map(([id, { decision, reason }]) => [
          id,
          { decision: DECISIONS[decision], reason: reason ?? undefined },
        ]),
      )
    }
    return answer(reply, await callerRuns.settle(caller, runId, hangUpSignal(reply)))
  })

  app.get('/:project/*', options, async (request, reply) => {
    // From the raw URL, where a slash inside a session's id is still encoded.
    const [, path, resource, id] = /^\/p\/[^/]+(\/[^?]+)\/(runs|sessions)\/([^/?]+)(?:\?|$)/.exec(request.url) ?? []
    if (!path || !id) return reply.callNotFound()
    const caller = await gate.admit(await gate.find(request.params.project, 'chat', path), request, reply)
    if (resource === 'runs') return callerRuns.view(caller, id)
    const sessionId = decodeURIComponent(id)
    return { sessionId, messages: await callerRuns.messages(caller, sessionId) }
  })
}
