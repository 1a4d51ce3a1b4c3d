import * as z from 'zod'
import { forkSchema } from '../../runtime/forks/fork-schema.ts'
import { procedure, router } from './trpc.ts'

const request = forkSchema.extend({ runId: z.string() })

export const forkRouter = router({
  /** A mutation only because its input may be too long for a URL. */
  preview: procedure.input(request).mutation(({ ctx, input }) => ctx.forks.preview(input.runId, input)),

  start: procedure
    .input(request)
    .mutation(async ({ ctx, input }) => ctx.runs.get(await ctx.forks.fork(input.runId, input))),
})
