import { setTimeout as sleep } from 'node:timers/promises'
import { writeJson } from '@baton/spec'
import { projectJsonSchema } from '@baton/spec/json-schema'
import swagger from '@fastify/swagger'
import { jsonSchemaTransform } from 'fastify-type-provider-zod'
import * as z from 'zod'
import { a2aRoutes } from '../../ingress/endpoints/a2a/a2a-routes.ts'
import { downloadRoutes } from '../../ingress/endpoints/answer-files.ts'
import { mcpRoutes } from '../../ingress/endpoints/mcp/mcp-routes.ts'
import { openAiRoutes } from '../../ingress/endpoints/openai/openai-routes.ts'
import { parseInput } from '../../platform/http/parse-input.ts'
import { readBody } from '../../platform/http/read-body.ts'
import type { App, Routes } from '../../platform/http/routes.ts'
import { VERSION } from '../../platform/package-root.ts'
import { builderMcpRoutes } from '../mcp/builder-mcp-routes.ts'
import type { Services } from '../wiring/services.ts'
import { conversationRoutes } from './conversation-routes.ts'
import { factRoutes } from './fact-routes.ts'
import { fileRoutes } from './file-routes.ts'
import { knowledgeRoutes } from './knowledge-routes.ts'
import { projectRoutes } from './project-routes.ts'
import { publishedRoutes } from './published-routes.ts'
import { runRoutes } from './run-routes.ts'
import { secretRoutes } from './secret-routes.ts'
import { siteRoutes } from './site-routes.ts'
import { testRoutes } from './test-routes.ts'
import { valueRoutes } from './value-routes.ts'
import { versionRoutes } from './version-routes.ts'

const HEALTH_PATIENCE_MS = 3_000

const errorSchema = z.object({ error: z.object({ code: z.string(), message: z.string() }) })

/** The routes for programs: `/api/v1` with its description, and published projects under `/p`. */
export const restApi: Routes<Services> = async (app, services) => {
  app.decorateRequest('rawBody')
  app.removeAllContentTypeParsers()
  app.addContentTypeParser('*', { parseAs: 'buffer' }, readBody)
  app.setValidatorCompiler<z.ZodType>(({ schema }) => (input) => {
    try {
      return { value: parseInput(schema, input) }
    } catch (error) {
      return { error: error as Error }
    }
  })
  // Response schemas describe and type the routes; passing answers through them would reorder a document's keys.
  app.setSerializerCompiler(() => (data) => writeJson(data))
  app.setReplySerializer((data) => writeJson(data))

  await app.register(swagger, {
    openapi: { openapi: '3.1.0', info: { title: 'Baton', version: VERSION } },
    transform({ schema, ...input }) {
      const body = input.route.config?.describedBody ?? schema?.body
      const response = { ...(schema?.response ?? { '2xx': z.unknown() }), default: errorSchema }
      return jsonSchemaTransform({ ...input, schema: { ...schema, body, response } })
    },
  })

  // Each group has a scope of its own, for the shape of its errors.
  const mount = (prefix: string, routes: Routes<Services>) =>
    app.register((scope) => routes(scope as App, services), { prefix })
  for (const routes of [
    projectRoutes,
    versionRoutes,
    testRoutes,
    runRoutes,
    conversationRoutes,
    factRoutes,
    fileRoutes,
    secretRoutes,
    valueRoutes,
    knowledgeRoutes,
    siteRoutes,
  ])
    mount('/api/v1', routes)
  mount('/api/v1', builderMcpRoutes)
  for (const routes of [publishedRoutes, openAiRoutes, mcpRoutes, a2aRoutes, downloadRoutes]) mount('/p', routes)

  app.get('/api/v1/openapi.json', { schema: { hide: true } }, () => app.swagger())
  app.get('/api/v1/project.schema.json', { schema: { summary: "The project file's JSON Schema" } }, projectJsonSchema)
  app.get('/healthz', { schema: { summary: '200 once Baton is ready to work' } }, async (_request, reply) => {
    const unreachable = { error: { code: 'database-unreachable', message: 'Baton cannot reach its database.' } }
    const answered = services.db.$queryRaw`SELECT 1`.catch(() => false)
    const isUp = await Promise.race([answered, sleep(HEALTH_PATIENCE_MS, false, { ref: false })])
    return isUp ? { status: 'ok' } : reply.code(503).send(unreachable)
  })
}
