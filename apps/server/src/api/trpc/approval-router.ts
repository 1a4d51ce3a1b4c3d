import * as z from 'zod'
import { projectsWhere } from '../../access/actor.ts'
import { decisionSchema } from '../../runtime/approvals/approval-service.ts'
import { cursorSchema } from '../../runtime/runs/run-schemas.ts'
import { procedure, router } from './trpc.ts'

const byId = z.object({ approvalId: z.string() })

export const approvalRouter = router({
  count: procedure.query(({ ctx }) => ctx.inbox.count(projectsWhere(ctx.actor, 'decide'))),

  list: procedure
    .input(z.object({ state: z.enum(['waiting', 'decided']), cursor: cursorSchema }))
    .query(({ ctx, input }) =>
      ctx.inbox.list(projectsWhere(ctx.actor, 'decide'), input.state, input.cursor ?? undefined),
    ),

  get: procedure.input(byId).query(({ ctx, input }) => ctx.inbox.item(input.approvalId)),

  conversation: procedure.input(byId).query(({ ctx, input }) => ctx.inbox.conversationSoFar(input.approvalId)),

  decide: procedure
    .input(decisionSchema.extend(byId.shape))
    .mutation(async ({ ctx, input: { approvalId, ...decision } }) =>
      ctx.runs.get(await ctx.approvals.decideAs(ctx.actor, approvalId, decision)),
    ),
})
