import { hasEnded } from '@baton/spec'
import * as z from 'zod'
import { hangUpSignal } from '../../http/hang-up-signal.ts'
import { parseInput } from '../../http/parse-input.ts'
import type { Routes } from '../../http/routes.ts'
import { conversationKeySchema } from '../conversations/conversation-service.ts'
import { callersView } from './chat-service.ts'

const params = z.object({ project: z.string(), '*': z.string() })
const schema = { hide: true, params }

const chatBody = z.object({ sessionId: conversationKeySchema, message: z.string() })

/** A trigger's path may have several segments, so what follows it is told by the end of the URL. */
export const publishedRoutes: Routes = async (app, { chats, runs }) => {
  app.post('/:project/*', { schema }, async (request, reply) => {
    const [, path] = /^(.+)\/chat$/.exec(request.params['*']) ?? []
    if (!path) return reply.callNotFound()
    const chat = await chats.find(request.params.project, `/${path}`)
    const idempotencyKey = request.headers['idempotency-key']?.toString()
    const runId = await chats.send(chat, { ...parseInput(chatBody, request.body), idempotencyKey })
    const run = await runs.settled(runId, hangUpSignal(reply))

    if (!hasEnded(run.status)) return reply.code(202).send(callersView(run))
    if (run.status === 'completed') return { message: callersView(run).message, simulated: run.simulated }
    const error = run.error ?? { code: 'cancelled', message: 'The run was cancelled before it answered.' }
    return reply.code(run.error ? 502 : 409).send({ ...callersView(run), error })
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
