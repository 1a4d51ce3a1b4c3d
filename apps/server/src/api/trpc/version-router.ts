import { rollBackAs, versionSchema } from '../actions/go-live.ts'
import { inProject } from './in-project.ts'
import { procedure, router } from './trpc.ts'

const ofVersion = inProject.extend({ version: versionSchema })

export const versionRouter = router({
  list: procedure
    .input(inProject)
    .query(async ({ ctx, input }) => ctx.versions.list(await ctx.projects.head({ id: input.projectId }))),

  document: procedure.input(ofVersion).query(async ({ ctx, input }) => {
    return (await ctx.versions.get(await ctx.projects.head({ id: input.projectId }), input.version)).document
  }),

  rollBack: procedure
    .input(ofVersion)
    .mutation(({ ctx, input }) => rollBackAs(ctx, ctx.actor, { id: input.projectId }, input.version)),
})
