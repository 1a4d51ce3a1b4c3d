import { randomInt } from 'node:crypto'
import { modelChoiceSchema } from '@baton/spec'
import * as z from 'zod'
import { inProject } from './inputs.ts'
import { procedure, router } from './trpc.ts'

const modelSchema = modelChoiceSchema.pick({ provider: true, name: true })
const ofSearch = inProject.extend({ id: z.int32() })

const requestSchema = inProject.extend({
  budget: z.number(),
  seed: z.int().optional(),
  writer: modelSchema.optional(),
  cheaper: modelSchema.required({ name: true }).optional(),
})

export const improveRouter = router({
  list: procedure.input(inProject).query(({ ctx, input }) => ctx.improver.list(input.projectId)),

  estimate: procedure.input(inProject).query(({ ctx, input }) => ctx.improver.estimate(input.projectId)),

  start: procedure
    .input(requestSchema)
    .mutation(({ ctx, input: { projectId, seed = randomInt(2 ** 31), ...request } }) =>
      ctx.improver.start(projectId, { ...request, seed }),
    ),

  stop: procedure
    .input(ofSearch.extend({ now: z.boolean().default(false) }))
    .mutation(({ ctx, input }) => ctx.improver.stop(input.projectId, input.id, input.now)),

  propose: procedure
    .input(ofSearch)
    .mutation(({ ctx, input }) => ctx.improver.propose(input.projectId, input.id, ctx.actor)),
})
