import * as z from 'zod'
import { cursorSchema } from '../../runtime/runs/run-schemas.ts'
import { conversationFilterSchema, customerIdSchema } from '../../runtime/search/conversation-filter.ts'
import { inProject } from './inputs.ts'
import { procedure, router } from './trpc.ts'

/** Its own id, or that of one of its runs. */
const ofConversation = inProject.extend({ conversationId: z.string() })

const ofCustomer = inProject.extend({ customerId: customerIdSchema })

/** The Conversations page. */
export const transcriptRouter = router({
  list: procedure
    .input(conversationFilterSchema.extend(inProject.shape))
    .query(({ ctx, input }) => ctx.directory.list(input)),

  get: procedure
    .input(ofConversation)
    .query(({ ctx, input }) => ctx.directory.get(input.projectId, input.conversationId)),

  page: procedure
    .input(ofConversation.extend({ cursor: cursorSchema, around: z.uuid().optional() }))
    .query(async ({ ctx, input }) => {
      const { id } = await ctx.directory.get(input.projectId, input.conversationId)
      const { name } = await ctx.projects.head({ id: input.projectId })
      return { project: name, ...(await ctx.transcripts.page(id, input)) }
    }),

  delete: procedure.input(ofConversation).mutation(async ({ ctx, input }) => {
    const { id } = await ctx.directory.get(input.projectId, input.conversationId)
    await ctx.eraser.deleteConversations([id])
  }),
})

export const customerRouter = router({
  get: procedure.input(ofCustomer).query(({ ctx, input }) => ctx.directory.customer(input.projectId, input.customerId)),

  erase: procedure
    .input(ofCustomer)
    .mutation(({ ctx, input }) => ctx.eraser.eraseCustomer(input.projectId, input.customerId)),
})
