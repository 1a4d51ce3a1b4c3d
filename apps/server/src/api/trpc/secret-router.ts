import { nameSchema } from '@baton/spec'
import * as z from 'zod'
import { secretSchema } from '../../workspace/secrets/secret-service.ts'
import { deleteSecret } from '../actions/delete-secret.ts'
import { usersOf } from '../actions/users-of.ts'
import { procedure, router } from './trpc.ts'

const named = z.object({ name: nameSchema })
const projectIds = z.array(z.uuid()).max(10_000).default([])

export const secretRouter = router({
  list: procedure.query(({ ctx }) => ctx.secrets.list(ctx.actor)),

  set: procedure
    .input(secretSchema.extend({ name: nameSchema, giveTo: projectIds }))
    .mutation(({ ctx, input: { name, giveTo, ...secret } }) => ctx.secrets.set(ctx.actor, name, secret, giveTo)),

  share: procedure
    .input(named.extend({ giveTo: projectIds, takeFrom: projectIds }))
    .mutation(({ ctx, input: { name, ...change } }) => ctx.secrets.share(ctx.actor, name, change)),

  users: procedure.input(named).query(async ({ ctx, input: { name } }) => {
    await ctx.secrets.assertChangeable(ctx.actor, name)
    return usersOf(ctx, 'secret', name)
  }),

  delete: procedure.input(named).mutation(({ ctx, input }) => deleteSecret(ctx, ctx.actor, input.name)),
})
