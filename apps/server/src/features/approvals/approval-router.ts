import * as z from 'zod'
import { procedure, router } from '../../trpc/trpc.ts'
import { decisionSchema, LOCAL_USER } from './approval-service.ts'

export const approvalRouter = router({
  decide: procedure
    .input(decisionSchema.extend({ approvalId: z.string() }))
    .mutation(async ({ ctx, input: { approvalId, ...decision } }) =>
      ctx.runs.get(await ctx.approvals.decide(approvalId, { ...decision, by: LOCAL_USER })),
    ),
})
