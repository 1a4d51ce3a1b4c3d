import * as z from 'zod'
import { NO_PRICES, pricesSchema } from '../../workspace/settings/setting-store.ts'
import { httpUrlSchema } from './inputs.ts'
import { procedure, router } from './trpc.ts'

const days = z.int('Give a whole number of days.').min(1, 'Keep runs for at least 1 day.').max(36_500)

export const settingsRouter = router({
  get: procedure.query(async ({ ctx }) => ({
    retentionDays: (await ctx.settings.get('retentionDays')) ?? null,
    prices: (await ctx.settings.get('prices')) ?? NO_PRICES,
    webhook: await ctx.webhook.describe(),
  })),

  runsOlderThan: procedure
    .input(z.object({ days }))
    .query(({ ctx, input }) => ctx.retention.countOlderThan(input.days)),

  setRetention: procedure.input(z.object({ days: days.nullable() })).mutation(async ({ ctx, input }) => {
    await ctx.settings.set('retentionDays', input.days ?? undefined)
  }),

  setPrices: procedure.input(pricesSchema).mutation(({ ctx, input }) => ctx.settings.set('prices', input)),

  setWebhook: procedure
    .input(z.object({ url: httpUrlSchema, linkBase: httpUrlSchema }))
    .mutation(async ({ ctx, input }) => ({
      signingSecret: await ctx.webhook.configure(input.url, new URL(input.linkBase).origin),
    })),

  removeWebhook: procedure.mutation(({ ctx }) => ctx.webhook.remove()),

  testWebhook: procedure.mutation(({ ctx }) => ctx.webhook.sendTest()),
})
