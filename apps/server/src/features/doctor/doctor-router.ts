import * as z from 'zod'
import { procedure, router } from '../../trpc/trpc.ts'

export const doctorRouter = router({
  symptoms: procedure
    .input(z.object({ projectId: z.string() }))
    .query(async ({ ctx, input }) => ctx.doctor.symptoms((await ctx.projects.head({ id: input.projectId })).id)),
})
