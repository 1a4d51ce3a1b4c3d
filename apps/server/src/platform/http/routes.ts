import type { FastifyPluginAsyncZod } from 'fastify-type-provider-zod'
import type * as z from 'zod'

declare module 'fastify' {
  interface FastifyContextConfig {
    /** For the API description of a route that reads its body itself. */
    describedBody?: z.ZodType
  }
}

export type App = Parameters<FastifyPluginAsyncZod>[0]

/** A group of routes, and the parts that it needs. */
export type Routes<Parts> = (app: App, parts: Parts) => Promise<void>
