import type {
  FastifyBaseLogger,
  FastifyInstance,
  RawReplyDefaultExpression,
  RawRequestDefaultExpression,
  RawServerDefault,
} from 'fastify'
import type { ZodTypeProvider } from 'fastify-type-provider-zod'
import type * as z from 'zod'
import type { Services } from '../../api/wiring/services.ts'

declare module 'fastify' {
  interface FastifyContextConfig {
    /** For the API description of a route that reads its body itself. */
    describedBody?: z.ZodType
  }
}

export type App = FastifyInstance<
  RawServerDefault,
  RawRequestDefaultExpression,
  RawReplyDefaultExpression,
  FastifyBaseLogger,
  ZodTypeProvider
>

/** A feature's REST routes. */
export type Routes = (app: App, services: Services) => Promise<void>
