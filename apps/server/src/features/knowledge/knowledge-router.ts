import { DEFAULT_TOP_K, embeddingSchema, knowledgeBaseSchema } from '@baton/spec'
import * as z from 'zod'
import { procedure, router } from '../../trpc/trpc.ts'

// Each takes a base as its form shows it, saved or not. That is too long for a URL, so all are mutations.
export const knowledgeRouter = router({
  status: procedure.input(knowledgeBaseSchema).mutation(async ({ ctx, input }) => ({
    files: await ctx.knowledge.status(input),
    lacksPgvector: input.embedding !== undefined && !(await ctx.knowledge.hasPgvector()),
  })),

  retry: procedure.input(knowledgeBaseSchema).mutation(({ ctx, input }) => ctx.knowledge.retry(input)),

  search: procedure
    .input(z.object({ base: knowledgeBaseSchema, query: z.string() }))
    .mutation(({ ctx, input, signal }) =>
      ctx.knowledge.search(input.base, input.query, { topK: DEFAULT_TOP_K, signal }),
    ),

  testEmbedding: procedure.input(embeddingSchema).mutation(async ({ ctx, input, signal }) => {
    await ctx.knowledge.embed(input, 'Hello', signal)
  }),
})
