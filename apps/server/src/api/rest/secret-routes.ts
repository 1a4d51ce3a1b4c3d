import { nameSchema } from '@baton/spec'
import * as z from 'zod'
import type { Routes } from '../../platform/http/routes.ts'
import { secretSchema } from '../../workspace/secrets/secret-service.ts'
import { deleteSecret, usedBySchema } from '../actions/users-of.ts'
import { builtProject } from '../permissions/authorize.ts'
import type { Services } from '../wiring/services.ts'

const params = z.object({ name: nameSchema })
const body = secretSchema.extend({
  projects: z.array(nameSchema).max(1_000).optional().describe('Projects to give it to, beside those that have it'),
})

export const secretRoutes: Routes<Services> = async (app, services) => {
  app.put(
    '/secrets/:name',
    { schema: { summary: 'Store a secret. There is no way to read one.', params, body } },
    async ({ actor, params, body: { projects = [], ...secret } }, reply) => {
      const giveTo = actor.kind === 'key' ? [actor.projectId] : []
      for (const name of projects) giveTo.push((await builtProject(services, actor, { name })).id)
      await services.secrets.set(actor, params.name, secret, giveTo)
      return reply.code(204).send()
    },
  )

  app.delete(
    '/secrets/:name',
    {
      schema: {
        summary: 'Delete a secret. If projects used it, the answer names them.',
        params,
        response: { 200: z.object({ usedBy: usedBySchema }), 204: z.undefined() },
      },
    },
    async ({ actor, params }, reply) => {
      const deletion = await deleteSecret(services, actor, params.name)
      return deletion.usedBy.length > 0 ? deletion : reply.code(204).send()
    },
  )
}
