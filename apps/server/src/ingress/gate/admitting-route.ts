import type { FastifyReply, FastifyRequest } from 'fastify'
import { GATED } from '../../platform/http/local-mode.ts'
import { BODY_BYTES, BODY_WITH_FILES_BYTES, countBody, hasBodyLimit, limitBody } from '../../platform/http/read-body.ts'
import type { App } from '../../platform/http/routes.ts'

type Method = 'GET' | 'POST' | 'DELETE'
type Request = FastifyRequest<{ Params: { project: string; '*': string } }>

/** Adds a route below a project. `admit` runs before the body is read, and returns what answers once it has been. */
export function admittingRoute(
  app: App,
  method: Method | Method[],
  path: string,
  admit: (request: Request, reply: FastifyReply) => Promise<() => unknown>,
): void {
  const admitted = new WeakMap<object, () => unknown>()
  app.route({
    method,
    url: `/:project${path}`,
    schema: { hide: true },
    config: GATED,
    bodyLimit: BODY_WITH_FILES_BYTES,
    async onRequest(request, reply) {
      admitted.set(request, await admit(request as Request, reply))
      if (!hasBodyLimit(request)) limitBody(request, BODY_BYTES)
    },
    preParsing: countBody,
    handler: async (request) => admitted.get(request)?.(),
  })
}
