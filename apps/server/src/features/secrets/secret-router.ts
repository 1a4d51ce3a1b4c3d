import { nameSchema } from '@baton/spec'
import * as z from 'zod'
import { procedure, router } from '../../trpc/trpc.ts'
import { secretSchema } from './secret-service.ts'

export const secretRouter = router({
  list: procedure.query(({ ctx }) => ctx.secrets.list(ctx.actor)),

  set: procedure
    .input(secretSchema.extend({ name: nameSchema }))
    .mutation(({ ctx, input: { name, ...secret } }) => ctx.secrets.set(ctx.actor, name, secret)),

  delete: procedure
    .input(z.object({ name: nameSchema }))
    .mutation(({ ctx, input }) => ctx.secrets.delete(ctx.actor, input.name)),
})
