import { MAX_NOTE_LENGTH, nameSchema } from '@baton/spec'
import * as z from 'zod'
import { named } from './inputs.ts'
import { procedure, router } from './trpc.ts'

const versionSchema = z.int().positive()

export const libraryRouter = router({
  list: procedure.query(({ ctx }) => ctx.library.list()),

  bundle: procedure
    .input(named.extend({ version: versionSchema }))
    .query(({ ctx, input }) => ctx.library.bundle(input)),

  publish: procedure
    .input(
      named.extend({
        projectId: z.uuid(),
        definition: nameSchema,
        note: z.string().trim().max(MAX_NOTE_LENGTH).default(''),
        after: versionSchema.optional(),
      }),
    )
    .mutation(async ({ ctx, input: { projectId, ...publication } }) => {
      const { document } = await ctx.projects.get({ id: projectId })
      const { missingFiles } = await ctx.readiness.supplies(projectId, document)
      return { version: await ctx.library.publish(document, publication, missingFiles) }
    }),

  remove: procedure.input(named).mutation(({ ctx, input }) => ctx.library.remove(input.name)),
})
