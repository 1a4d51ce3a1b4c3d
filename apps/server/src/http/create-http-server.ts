import { LIMITS } from '@baton/spec'
import { type FastifyTRPCPluginOptions, fastifyTRPCPlugin } from '@trpc/server/adapters/fastify'
import Fastify, { type FastifyBaseLogger, type FastifyInstance, LogController } from 'fastify'
import { guardRequests } from '../features/accounts/guard-requests.ts'
import { serveMetrics } from '../features/metrics/serve-metrics.ts'
import type { Services } from '../services.ts'
import { type AppRouter, appRouter } from '../trpc/app-router.ts'
import { restApi } from './rest-api.ts'
import type { App } from './routes.ts'
import { addSecurityHeaders } from './security-headers.ts'
import { sendError } from './send-error.ts'
import { serveWebApp } from './web-app.ts'

export function createHttpServer(services: Services, log: FastifyBaseLogger): FastifyInstance {
  const app = Fastify({
    loggerInstance: log,
    // A URL may hold a session's id, or what a user searched for.
    logController: new LogController({ disableRequestLogging: true }),
    // Room for the largest document, and for the largest message however JSON escapes it.
    bodyLimit: LIMITS.documentBytes + LIMITS.messageBytes,
    // Room for a file's name, however it is escaped.
    routerOptions: { maxParamLength: 4_096 },
    frameworkErrors: sendError,
  })
  app.setErrorHandler(sendError)
  addSecurityHeaders(app, services.access.publicUrl)
  guardRequests(app, services)

  app.register((scope) => restApi(scope as App, services))
  app.register(fastifyTRPCPlugin, {
    prefix: '/trpc',
    trpcOptions: {
      router: appRouter,
      createContext: async ({ req, res }) => ({
        ...services,
        actor: await services.access.actorOf(req.headers),
        reply: res,
      }),
      onError({ error, path }) {
        if (error.code === 'INTERNAL_SERVER_ERROR') log.error({ err: error.cause }, `${path} failed`)
      },
    } satisfies FastifyTRPCPluginOptions<AppRouter>['trpcOptions'],
  })
  serveMetrics(app, services)
  serveWebApp(app)
  return app
}
