import { own } from '@baton/spec'
import type { FastifyReply, FastifyRequest } from 'fastify'
import * as z from 'zod'
import type { Routes } from '../../http/routes.ts'
import { CHAT_ACTIONS } from './chat-actions.ts'
import { GATED } from './gated-route.ts'
import { sendEmbedScript, sendHostedPage } from './hosted-files.ts'

const params = z.object({ project: z.string(), '*': z.string() })
const options = { schema: { hide: true, params }, config: GATED }

/**
 * A trigger's path may have several segments, so what follows it is told by the end of the URL: the raw one, where a
 * slash inside a session's id is still encoded. An id is never read as an action.
 */
function readAddress({ method, url }: FastifyRequest) {
  const [, rest = ''] = /^\/p\/[^/]+([^?]*?)\/?(?:\?|$)/.exec(url) ?? []
  const [, owner, collection, id = '', tail = ''] = /^(.+?)\/(runs|sessions)\/([^/]+)(.*)$/.exec(rest) ?? []
  const cut = rest.lastIndexOf('/')
  const [path, ending] = owner ? [owner, `/${collection}/{id}${tail}`] : [rest.slice(0, cut), rest.slice(cut)]
  return { rest, path, action: `${method === 'HEAD' ? 'GET' : method} ${ending}`, id: decodeURIComponent(id) }
}

export const publishedRoutes: Routes = async (app, { gate, callerRuns }) => {
  // For every route below /p. The request that follows is held to the origins of its own trigger.
  app.options('/:project/*', options, async (request, reply) => {
    gate.admitOrigin(await gate.entrances(request.params.project), request, reply)
    return reply
      .header('access-control-allow-methods', 'GET, POST')
      .header('access-control-allow-headers', request.headers['access-control-request-headers'] ?? '')
      .header('access-control-max-age', 600)
      .code(204)
      .send()
  })

  /** Admits the caller, and returns what answers it once its body has been read. */
  async function admit(project: string, request: FastifyRequest, reply: FastifyReply): Promise<() => unknown> {
    const { rest, path, action, id } = readAddress(request)
    const act = own(CHAT_ACTIONS, action)
    if (act && path) {
      const caller = await gate.admit(await gate.find(project, 'chat', path), request, reply)
      return () => act({ caller, callerRuns, id, request, reply })
    }
    if (action === 'GET /embed.js') return () => sendEmbedScript(reply)
    if (request.method === 'POST') return () => reply.callNotFound()
    const entrance = await gate.find(project, 'chat', rest)
    return () => sendHostedPage(reply, entrance)
  }

  const admitted = new WeakMap<FastifyRequest, () => unknown>()
  app.route({
    ...options,
    method: ['GET', 'POST'],
    url: '/:project/*',
    async onRequest(request, reply) {
      admitted.set(request, await admit(request.params.project, request, reply))
    },
    handler: async (request) => admitted.get(request)?.(),
  })
}
