import * as z from 'zod'
import { comparisonSchema, MAX_CONVERSATIONS } from '../../analysis/experiments/comparison-records.ts'
import { replayableRuns } from '../../analysis/experiments/replay-conversation.ts'
import { inProject } from './inputs.ts'
import { procedure, router } from './trpc.ts'

const ofComparison = inProject.extend({ comparisonId: z.int32() })

export const comparisonRouter = router({
  start: procedure
    .input(inProject.extend({ request: comparisonSchema }))
    .mutation(async ({ ctx, input }) =>
      ctx.comparisons.start(await ctx.projects.head({ id: input.projectId }), input.request),
    ),

  stop: procedure
    .input(ofComparison)
    .mutation(({ ctx, input }) => ctx.comparisons.end(input.projectId, input.comparisonId, 'stopped')),

  list: procedure
    .input(inProject)
    .query(async ({ ctx, input }) => ctx.comparisonReports.list(await ctx.projects.head({ id: input.projectId }))),

  report: procedure
    .input(ofComparison)
    .query(async ({ ctx, input }) =>
      ctx.comparisonReports.report(await ctx.projects.head({ id: input.projectId }), input.comparisonId),
    ),

  tries: procedure
    .input(ofComparison.extend({ name: z.string().regex(/^[\w-]{1,200}$/) }))
    .query(({ ctx, input }) => ctx.comparisonReports.tries(input.projectId, input.comparisonId, input.name)),

  /** How many of the live version's conversations could be replayed. */
  replayable: procedure.input(inProject).query(async ({ ctx, input }) => {
    const { id, liveVersion } = await ctx.projects.head({ id: input.projectId })
    return liveVersion === null ? 0 : (await replayableRuns(ctx.db, id, liveVersion, MAX_CONVERSATIONS)).length
  }),
})
