import { nameSchema } from '@baton/spec'
import * as z from 'zod'
import { conversationKeySchema, inConversation } from '../../runtime/log/conversation-address.ts'
import { inProject } from './in-project.ts'
import { procedure, router } from './trpc.ts'

/** Names a conversation, draft or live, by any of its runs. */
const ofRun = z.object({ runId: z.string() })

export const conversationRouter = router({
  list: procedure.input(inProject).query(({ ctx, input }) => ctx.conversations.listDrafts(input.projectId)),

  runs: procedure
    .input(inProject.extend({ conversationId: conversationKeySchema }))
    .query(({ ctx, input: { projectId, conversationId: key } }) =>
      ctx.conversations.runs(inConversation({ projectId, side: 'draft', channel: '', caller: '', key })),
    ),

  memory: procedure.input(ofRun).query(({ ctx, input }) => ctx.memory.view(input.runId)),

  forget: procedure
    .input(ofRun.extend({ agentId: nameSchema.optional() }))
    .mutation(({ ctx, input }) => ctx.memory.forget(input.runId, input.agentId)),

  delete: procedure.input(ofRun).mutation(({ ctx, input }) => ctx.memory.deleteConversation(input.runId)),
})
