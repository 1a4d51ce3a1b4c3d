import * as z from 'zod'
import { momentSchema, runFilterSchema } from '../../analysis/insights/run-filter.ts'
import { procedure, router } from './trpc.ts'

/** The browser chooses the periods, since it knows where its user's days begin. */
const startsSchema = z.array(momentSchema).min(1).max(200)

export const insightRouter = router({
  facets: procedure
    .input(runFilterSchema.pick({ projectId: true }))
    .query(({ ctx, input }) => ctx.insights.facets(input.projectId)),

  figures: procedure
    .input(runFilterSchema.extend({ starts: startsSchema }))
    .query(({ ctx, input }) => ctx.insights.figures(input, input.starts)),

  traffic: procedure.input(runFilterSchema).query(({ ctx, input }) => ctx.insights.traffic(input)),

  models: procedure.query(({ ctx }) => ctx.insights.models()),
})
