import { BatonError, own, type Trigger, type TriggerOfKind } from '@baton/spec'
import type { FastifyReply, FastifyRequest } from 'fastify'
import * as z from 'zod'
import { CHAT_ACTIONS } from '../../ingress/chat/chat-actions.ts'
import { sendEmbedScript, sendHostedPage } from '../../ingress/chat/hosted-files.ts'
import { admittingRoute } from '../../ingress/gate/admitting-route.ts'
import { CallerFacts } from '../../ingress/gate/caller-facts.ts'
import { entrancesOf } from '../../ingress/gate/entrance.ts'
import type { Carried } from '../../ingress/gate/gate.ts'
import type { TriggerActions } from '../../ingress/gate/trigger-call.ts'
import { HTTP_ACTIONS } from '../../ingress/triggers/http/http-actions.ts'
import { receiveSigned, signedAt } from '../../ingress/triggers/http/receive-signed.ts'
import { receiveWebhook, WEBHOOK_BYTES, webhookAt } from '../../ingress/triggers/receive-webhook.ts'
import { errorStatus } from '../../platform/http/http-errors.ts'
import { GATED } from '../../platform/http/local-mode.ts'
import { leaveUnparsed, limitBody } from '../../platform/http/read-body.ts'
import type { Routes } from '../../platform/http/routes.ts'
import type { Services } from '../wiring/services.ts'

const ACTIONS: { [K in Trigger['kind']]?: TriggerActions<TriggerOfKind<K>> } = {
  chat: CHAT_ACTIONS,
  http: HTTP_ACTIONS,
}

const CARRIED: Record<string, Carried> = { 'POST /': 'message', 'POST /chat': 'message', 'POST /attachments': 'file' }

const actionsOf = (trigger: Trigger) => (ACTIONS[trigger.kind] ?? {}) as TriggerActions<Trigger>

const params = z.object({ project: z.string(), '*': z.string() })
const options = { schema: { hide: true, params }, config: GATED }

/**
 * A trigger's path may have several segments, so what follows it is told by the end of the URL: the raw one, where a
 * slash inside a session's id is still encoded. An id is never read as an action.
 */
function readAddress({ method, url }: FastifyRequest) {
  const [, rest = ''] = /^\/p\/[^/]+([^?]*?)\/?(?:\?|$)/.exec(url) ?? []
  const [, owner, collection, id = '', tail = ''] = /^(.+?)\/(runs|sessions)\/([^/]+)(.*)$/.exec(rest) ?? []
  const [, sha256 = '', name = ''] = /^\/files\/([^/]+)\/([^/]+)$/.exec(tail) ?? []
  const cut = rest.lastIndexOf('/')
  const [path, ending] = owner
    ? [owner, `/${collection}/{id}${name ? '/files/{file}' : tail}`]
    : [rest.slice(0, cut), rest.slice(cut)]
  const action = `${method === 'HEAD' ? 'GET' : method} ${ending}`
  return { rest, path, action, id: decodeURIComponent(id), file: { sha256, name: decodeURIComponent(name) } }
}

export const publishedRoutes: Routes<Services> = async (app, services) => {
  const { gate, callerRuns, runs } = services
  const callerFacts = new CallerFacts(services.facts)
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

  /** Admits the caller, and returns what answers it once its body has been read. */
  async function admit(project: string, request: FastifyRequest, reply: FastifyReply): Promise<() => unknown> {
    const { rest, path, action, id, file } = readAddress(request)
    if (action === 'GET /embed.js') {
      // The launcher of a chat that is gone must still load, to say so.
      const chat = await gate.find(project, 'chat', path).catch(() => undefined)
      return () => sendEmbedScript(reply, chat?.trigger)
    }
    if (request.method === 'DELETE' && !own(CHAT_ACTIONS, action)) {
      throw new BatonError('not-found', "Only a chat's /memory can be deleted here.")
    }
    const live = await gate.live(project)
    const trigger = live && webhookAt(live, rest)
    if (trigger) {
      limitBody(request, WEBHOOK_BYTES)
      leaveUnparsed(request)
      return () => receiveWebhook(services, { live, trigger }, request, reply)
    }
    const signed = live && request.method === 'POST' && signedAt(live, rest)
    if (signed) {
      limitBody(request, WEBHOOK_BYTES)
      leaveUnparsed(request)
      return () => receiveSigned(services, { live, trigger: signed }, request, reply)
    }
    const entrances = live ? entrancesOf(live) : []
    // A chat's own path may end like an action, as /help/sessions does.
    const page =
      request.method !== 'POST' && entrances.find(({ path, trigger }) => path === rest && trigger.kind === 'chat')
    if (page) return () => sendHostedPage(reply, page)
    // The URL is a trigger's path, or that and an action.
    for (const [at, asked] of [
      [rest, `${request.method} /`],
      [path, action],
    ] as const) {
      const entrance = entrances.find((candidate) => candidate.path === at)
      const act = entrance && own(actionsOf(entrance.trigger), asked)
      if (!act) continue
      const caller = await gate.admit(entrance, request, reply, own(CARRIED, asked) ?? 'other')
      const isRaw = entrance.trigger.kind === 'http' && asked !== 'POST /runs/{id}/feedback'
      if (isRaw || own(CARRIED, asked) === 'file') leaveUnparsed(request)
      return () => act({ caller, callerRuns, callerFacts, runs, id, file, request, reply })
    }
    // What is left is a chat's page, or else `findAmong` refuses it, and names the triggers that may have been meant.
    const isPage = request.method !== 'DELETE' && entrances.some((entrance) => entrance.path === rest)
    if (!isPage && path && own(CHAT_ACTIONS, action)) gate.findAmong(entrances, project, 'chat', path)
    if (request.method === 'POST') gate.findAmong(entrances, project, 'http', rest)
    const entrance = gate.findAmong(entrances, project, 'chat', rest)
    return () => sendHostedPage(reply, entrance)
  }

  admittingRoute(app, ['GET', 'POST', 'DELETE'], '/*', (request, reply) =>
    admit(request.params.project, request, reply).catch((error) => {
      // A person has followed an old link. The page asks for its chat, and says that there is none.
      const isGone = error instanceof BatonError && errorStatus(error) === 404
      if (!isGone || request.method !== 'GET' || !request.headers.accept?.includes('text/html')) throw error
      return () => sendHostedPage(reply.code(404))
    }),
  )
}
