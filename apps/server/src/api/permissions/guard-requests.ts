import { BatonError } from '@baton/spec'
import type { FastifyInstance, FastifyRequest } from 'fastify'
import { type Actor, LOCAL_ACTOR } from '../../access/actor.ts'
import { guardLocalMode } from '../../platform/http/local-mode.ts'
import type { Services } from '../wiring/services.ts'
import { authorize, notSignedIn } from './authorize.ts'
import { type Input, ruleOfRoute } from './permissions.ts'

declare module 'fastify' {
  interface FastifyRequest {
    /** On a route that needs one. A route that anyone may call, or that checks by itself, asks `access.actorOf`. */
    actor: Actor
  }
}

/** An address with no route is answered by the web app's page, or a 404. */
const ruleOf = ({ method, routeOptions: { url } }: FastifyRequest) =>
  url ? ruleOfRoute(method, url) : ruleOfRoute('GET', '/*')

/** Stands before every route. tRPC's procedures are checked one by one, further in. */
export function guardRequests(app: FastifyInstance, services: Services): void {
  const { access } = services
  app.decorateRequest('actor')
  if (!access.hasAccounts) {
    app.addHook('onRequest', async (request) => {
      await guardLocalMode(request)
      request.actor = LOCAL_ACTOR
    })
    return
  }

  // Before the body is read, so that a stranger cannot send a large one.
  app.addHook('onRequest', async (request, reply) => {
    const url = request.routeOptions.url ?? ''
    if (/^\/(api|trpc)\//.test(url)) {
      reply.header('cache-control', 'no-store')
      if (access.isForeign(request.headers)) {
        const remedy = access.publicUrl ? `Open it at ${access.publicUrl}.` : 'Behind a proxy, set BATON_PUBLIC_URL.'
        throw new BatonError('forbidden', `Baton does not answer pages of other sites. ${remedy}`)
      }
    }
    const rule = ruleOf(request)
    if (rule?.for === 'anyone' || rule?.for === 'the route itself to check') return
    const actor = await access.actorOf(request.headers)
    if (!actor) throw notSignedIn()
    request.actor = actor
    if (rule?.takesFiles) await authorize(services, rule, { actor, input: request.params as Input, reply })
  })

  const onSuccess = new WeakMap<FastifyRequest, () => Promise<void>>()
  app.addHook('preValidation', async (request, reply) => {
    const input = { ...(request.params as Input), body: request.body }
    onSuccess.set(request, await authorize(services, ruleOf(request), { actor: request.actor, input, reply }))
  })
  app.addHook('onSend', (request, reply, _payload, done) => {
    // Other answers are not held up: a route that has called `send` and returns nothing would be answered twice.
    if (reply.statusCode < 300 && ruleOf(request)?.audit)
      onSuccess
        .get(request)?.()
        .then(() => done(), done)
    else done()
  })

  if (access.accounts.settings.oidc) {
    app.get('/api/auth/callback/oidc', (_request, reply) => access.accounts.sessions.finishOidc(reply))
  }
}
