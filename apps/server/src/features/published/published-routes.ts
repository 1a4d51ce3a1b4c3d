import { hasEnded, isSimulated } from '@baton/spec'
import type { FastifyReply } from 'fastify'
import * as z from 'zod'
import { hangUpSignal } from '../../http/hang-up-signal.ts'
import { parseInput } from '../../http/parse-input.ts'
import type { Routes } from '../../http/routes.ts'
import { reasonSchema } from '../approvals/approval-service.ts'
import { conversationKeySchema } from '../conversations/conversation-service.ts'
import type { FoldedRun } from '../runs/run-service.ts'
import { callersView } from './chat-service.ts'

const params = z.object({ project: z.string(), '*': z.string() })
const schema = { hide: true, params }

const chatBody = z.object({ sessionId: conversationKeySchema, message: z.string() })

const DECISIONS = { APPROVE: 'approve', REJECT: 'reject' } as const

const decisionBody = z.object({
  sessionId: conversationKeySchema,
  decisions: z.record(
    z.string(),
    z.object({ decision: z.enum(['APPROVE', 'REJECT']), reason: reasonSchema.nullish() }),
  ),
})

function answer(reply: FastifyReply, run: FoldedRun): FastifyReply {
  const { requests, message, ...view } = callersView(run)
  if (requests) return reply.code(403).send({ requests })
  if (!hasEnded(view.status)) return reply.code(202).send(view)
  if (view.status === 'completed') return reply.send({ message, simulated: isSimulated(run.state) || undefined })
  const error = view.error ?? { code: 'cancelled', message: 'The run was cancelled before it answered.' }
  return reply.code(view.error ? 502 : 409).send({ ...view, error })
}

/** A trigger's path may have several segments, so what follows it is told by the end of the URL. */
export const publishedRoutes: Routes = async (app, { chats, runs }) => {
  app.post('/:project/*', { schema }, async (request, reply) => {
    const [, path, action] = /^(.+)\/(chat|decision)$/.exec(request.params['*']) ?? []
    if (!path) return reply.callNotFound()
    const chat = await chats.find(request.params.project, `/${path}`)
    let runId: string
    if (action === 'chat') {
      const idempotencyKey = request.headers['idempotency-key']?.toString() || undefined
      runId = await chats.send(chat, { ...parseInput(chatBody, request.body), idempotencyKey })
    } else {
      const { sessionId, decisions } = parseInput(decisionBody, request.body)
      runId = await chats.decide(
        chat,
        sessionId,
        Object.entries(decisions).map(([id, { decision, reason }]) => [
          id,
          { decision: DECISIONS[decision], reason: reason ?? undefined },
        ]),
      )
    }
    return answer(reply, await runs.settle(runId, hangUpSignal(reply)))
  })

  app.get('/:project/*', { schema }, async (request, reply) => {
    // From the raw URL, where a slash inside a session's id is still encoded.
    const [, path, resource, id] = /^\/p\/[^/]+(\/[^?]+)\/(runs|sessions)\/([^/?]+)(?:\?|$)/.exec(request.url) ?? []
    if (!path || !id) return reply.callNotFound()
    const chat = await chats.find(request.params.project, path)
    if (resource === 'runs') return callersView(await chats.run(chat, id))
    const sessionId = decodeURIComponent(id)
    return { sessionId, messages: await chats.messages(chat, sessionId) }
  })
}
