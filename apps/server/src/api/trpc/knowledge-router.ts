import { DEFAULT_TOP_K, embeddingSchema, knowledgeBaseSchema, LIMITS, MAX_TOP_K, sha256Schema } from '@baton/spec'
import * as z from 'zod'
import { fileNotFound } from '../../platform/files/file-store.ts'
import { passagePageSchema } from '../../workspace/knowledge/knowledge-service.ts'
import { inProject } from './inputs.ts'
import { procedure, router } from './trpc.ts'

/** With accounts, each procedure's rule asks for it. */
const projectId = z.uuid().optional()
const baseSchema = knowledgeBaseSchema.extend({ projectId })

// Each takes a base as its form shows it, saved or not. That is too long for a URL, so all are mutations.
export const knowledgeRouter = router({
  status: procedure.input(baseSchema).mutation(async ({ ctx, input }) => {
    const files = await ctx.knowledge.status(input, input.projectId)
    const missing = files.flatMap(({ state, sha256 }) => (state === 'missing' ? sha256 : []))
    return {
      files,
      /** The missing files that the caller could give to the project. */
      givable: missing.length > 0 ? await ctx.fileOwners.readableBy(ctx.actor, missing) : [],
      lacksPgvector: input.embedding !== undefined && !(await ctx.knowledge.hasPgvector()),
    }
  }),

  passages: procedure
    .input(passagePageSchema.extend({ projectId, base: knowledgeBaseSchema, name: z.string() }))
    .mutation(({ ctx, input: { projectId, base, ...page } }) => ctx.knowledge.passages(base, projectId, page)),

  give: procedure
    .input(inProject.extend({ hashes: z.array(sha256Schema).max(LIMITS.knowledgeFiles) }))
    .mutation(async ({ ctx, input }) => {
      const { id, document } = await ctx.projects.get({ id: input.projectId })
      const readable = new Set(await ctx.fileOwners.readableBy(ctx.actor, input.hashes))
      const unknown = input.hashes.find((hash) => !readable.has(hash))
      if (unknown) throw fileNotFound(unknown)
      await ctx.fileOwners.give(ctx.actor, id, input.hashes)
      await ctx.knowledge.prepare(document, id)
    }),

  retry: procedure.input(baseSchema).mutation(({ ctx, input }) => ctx.knowledge.retry(input, input.projectId)),

  search: procedure
    .input(
      z.object({
        projectId,
        base: knowledgeBaseSchema,
        query: z.string(),
        topK: z.int().min(1).max(MAX_TOP_K).default(DEFAULT_TOP_K),
      }),
    )
    .mutation(({ ctx, input: { projectId, base, query, topK }, signal }) =>
      ctx.knowledge.search(base, query, { topK, signal, projectId }),
    ),

  testEmbedding: procedure.input(embeddingSchema.extend({ projectId })).mutation(async ({ ctx, input, signal }) => {
    await ctx.knowledge.embed(input, 'Hello', { signal, projectId: input.projectId })
  }),
})
