import { isUsable, tokenPlace } from '@baton/adapters'
import { oauthSchema } from '@baton/spec'
import * as z from 'zod'
import { httpUrlSchema } from '../../platform/http/http-url-schema.ts'
import { finishSignIn, startSignIn } from '../actions/sign-in.ts'
import { procedure, router } from './trpc.ts'

/** The settings come from the form, so a tool can be connected before it is saved. */
const targetSchema = z.object({ projectId: z.uuid(), settings: oauthSchema })

export const oauthRouter = router({
  status: procedure.input(targetSchema).query(async ({ ctx, input: { projectId, settings } }) => {
    const token = await ctx.tokens.read(tokenPlace(projectId, settings))
    if (!isUsable(token)) return { isConnected: false, endsAt: undefined }
    return { isConnected: true, endsAt: token.refreshToken ? undefined : token.expiresAt }
  }),

  connect: procedure
    .input(targetSchema.extend({ redirectUrl: httpUrlSchema }))
    .mutation(async ({ ctx, input }) => ({ url: await startSignIn(ctx, input) })),

  finish: procedure
    .input(z.record(z.string(), z.string()))
    .mutation(async ({ ctx, input }) => ({ hosts: await finishSignIn(ctx, input) })),

  disconnect: procedure.input(targetSchema).mutation(async ({ ctx, input: { projectId, settings } }) => {
    await ctx.tokens.update(tokenPlace(projectId, settings), async () => undefined)
  }),
})
