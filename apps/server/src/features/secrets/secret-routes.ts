import { nameSchema } from '@baton/spec'
import * as z from 'zod'
import type { Routes } from '../../http/routes.ts'
import { secretSchema } from './secret-service.ts'

const params = z.object({ name: nameSchema })

export const secretRoutes: Routes = async (app, { secrets }) => {
  app.put(
    '/secrets/:name',
    { schema: { summary: 'Store a secret. There is no way to read one.', params, body: secretSchema } },
    async (request, reply) => {
      await secrets.set(request.actor, request.params.name, request.body)
      return reply.code(204).send()
    },
  )

  app.delete('/secrets/:name', { schema: { summary: 'Delete a secret', params } }, async (request, reply) => {
    await secrets.delete(request.actor, request.params.name)
    return reply.code(204).send()
  })
}
