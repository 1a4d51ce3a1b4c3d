import * as z from 'zod'
import { procedure, router } from '../../trpc/trpc.ts'
import { conversationKeySchema } from './conversation-service.ts'

const inProject = z.object({ projectId: z.uuid() })

export const conversationRouter = router({
  list: procedure.input(inProject).query(({ ctx, input }) => ctx.conversations.listDrafts(input.projectId)),

  runs: procedure
    .input(inProject.extend({ conversationId: conversationKeySchema }))
    .query(({ ctx, input: { projectId, conversationId: key } }) =>
      ctx.conversations.runs({ projectId, side: 'draft', channel: '', caller: '', key }),
    ),
})
