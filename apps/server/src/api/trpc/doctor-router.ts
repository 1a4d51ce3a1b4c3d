import { checkProject, diagnose, diagnoseRuns } from '@baton/spec'
import { inProject } from './in-project.ts'
import { procedure, router } from './trpc.ts'

export const doctorRouter = router({
  examine: procedure.input(inProject).query(async ({ ctx, input }) => {
    const { id, document } = await ctx.projects.get({ id: input.projectId })
    const findings = [...diagnoseRuns(document, await ctx.doctor.symptoms(id)), ...diagnose(document)]
    return { problems: [...checkProject(document), ...(await ctx.readiness.problems(id, document))], findings }
  }),
  symptoms: procedure
    .input(inProject)
    .query(async ({ ctx, input }) => ctx.doctor.symptoms((await ctx.projects.head({ id: input.projectId })).id)),
})
