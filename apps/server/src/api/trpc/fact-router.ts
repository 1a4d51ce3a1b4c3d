import * as z from 'zod'
import { draftCustomerId, factIdSchema } from '../../runtime/customers/fact-service.ts'
import { inProject } from './inputs.ts'
import { procedure, router } from './trpc.ts'

/** Without a `customerId`, the facts are those of Agent Chat. */
const ofCustomer = inProject.extend({ customerId: z.hash('sha256').optional() })

export const factRouter = router({
  list: procedure
    .input(ofCustomer)
    .query(({ ctx, input: { projectId, customerId } }) =>
      ctx.facts.list(projectId, customerId ?? draftCustomerId(projectId)),
    ),

  erase: procedure
    .input(ofCustomer.extend({ id: factIdSchema.optional() }))
    .mutation(({ ctx, input: { projectId, customerId, id } }) =>
      ctx.facts.erase(projectId, customerId ?? draftCustomerId(projectId), id),
    ),
})
