import { BatonError } from '@baton/spec'
import * as z from 'zod'
import type { Routes } from '../../platform/http/routes.ts'
import { pageQuerySchema } from '../../workspace/knowledge/site-reports.ts'
import type { Services } from '../wiring/services.ts'
import { baseOf, baseParams } from './knowledge-routes.ts'

const SITES = '/projects/:name/knowledge/:base/sites'

export const siteRoutes: Routes<Services> = async (app, { projects, siteReports, readSitesAgain }) => {
  async function readBase({ name, base }: z.infer<typeof baseParams>) {
    const { id, document } = await projects.get({ name })
    return { projectId: id, base: baseOf(document, base) }
  }

  app.get(
    SITES,
    { schema: { summary: "List the draft's sites, and how far each has been read", params: baseParams } },
    async ({ params }) => {
      const { projectId, base } = await readBase(params)
      return { sites: await siteReports.status(base, projectId) }
    },
  )

  app.get(
    `${SITES}/:index/pages`,
    {
      schema: {
        summary: "List a site's pages, with those that were skipped and why",
        params: baseParams.extend({ index: z.coerce.number().int().describe('Its place in `sites`, from 0.') }),
        querystring: pageQuerySchema,
      },
    },
    async ({ params, query }) => {
      const { projectId, base } = await readBase(params)
      const site = base.sites?.[params.index]
      if (!site) throw new BatonError('not-found', `The knowledge base has no site at index ${params.index}.`)
      const { total, pages } = await siteReports.pages(base, site, projectId, query)
      return { total, pages: pages.map(({ file, ...page }) => ({ ...page, passages: file?.passages ?? 0 })) }
    },
  )

  app.post(
    `${SITES}/refresh`,
    { schema: { summary: "Read the draft's sites again", params: baseParams } },
    async ({ params }, reply) => {
      const { projectId, base } = await readBase(params)
      await readSitesAgain(base, projectId)
      return reply.code(202).send({ sites: await siteReports.status(base, projectId) })
    },
  )
}
