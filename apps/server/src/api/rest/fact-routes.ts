import * as z from 'zod'
import type { Routes } from '../../platform/http/routes.ts'
import { oneOrAllFacts } from '../../runtime/customers/fact-service.ts'
import type { Services } from '../wiring/services.ts'

const MEMORY = '/projects/:name/customers/:id/memory'

const params = z.object({
  name: z.string(),
  id: z.hash('sha256', { error: "This is not a customer's id in Baton. Look it up among the project's customers." }),
})
const fact = z.object({ id: z.string(), text: z.string(), savedAt: z.string() })
const response = { 200: z.object({ facts: z.array(fact) }) }

export const factRoutes: Routes<Services> = async (app, { projects, facts }) => {
  const idOf = async (name: string) => (await projects.head({ name })).id

  app.get(
    MEMORY,
    { schema: { summary: 'List what is remembered of a customer', params, response } },
    async ({ params }) => ({ facts: await facts.list(await idOf(params.name), params.id) }),
  )

  app.delete(
    MEMORY,
    { schema: { summary: 'Erase one fact on a customer, or all', params, querystring: oneOrAllFacts, response } },
    async ({ params, query }) => ({ facts: await facts.erase(await idOf(params.name), params.id, query.id) }),
  )
}
