import { knowledgeBaseSchema, siteSchema } from '@baton/spec'
import { pageQuerySchema } from '../../workspace/knowledge/site-reports.ts'
import { inProject } from './inputs.ts'
import { procedure, router } from './trpc.ts'

const ofBase = inProject.extend({ base: knowledgeBaseSchema })
const ofSite = ofBase.extend({ site: siteSchema })

// Like the knowledge router's, each takes a base as its form shows it, so all are mutations.
export const sitesRouter = router({
  status: procedure.input(ofBase).mutation(({ ctx, input }) => ctx.siteReports.status(input.base, input.projectId)),

  pages: procedure
    .input(ofSite.extend(pageQuerySchema.shape))
    .mutation(({ ctx, input: { base, site, projectId, ...query } }) =>
      ctx.siteReports.pages(base, site, projectId, query),
    ),

  refresh: procedure.input(ofSite).mutation(async ({ ctx, input: { base, site, projectId } }) => {
    await ctx.projects.head({ id: projectId })
    await ctx.readSitesAgain({ ...base, sites: [site] }, projectId)
  }),
})
