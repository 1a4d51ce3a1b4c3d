import { ENVIRONMENT_PROVIDER, listModels, suggestModel, testConnection } from '@baton/adapters'
import { BatonError, MAX_FALLBACKS, MODEL_APIS, nameSchema, PRESET_NAMES } from '@baton/spec'
import * as z from 'zod'
import { describeUsers, usersOf } from '../actions/users-of.ts'
import { forProjectSchema, httpUrlSchema, named } from './inputs.ts'
import { procedure, router } from './trpc.ts'

const baseUrl = httpUrlSchema.transform((url) => url.replace(/\/+$/, ''))

const connection = z.object({
  name: nameSchema.optional(),
  /** What errors call a provider that is not stored yet. */
  label: z.string().max(100).optional(),
  preset: z.enum(PRESET_NAMES),
  api: z.enum(MODEL_APIS).optional(),
  baseUrl,
  apiKey: z
    .string()
    .trim()
    .regex(/^[ -~]{0,8192}$/, 'The API key has a line break or a character that no key has. Paste it again.')
    .optional(),
})

const model = z
  .string()
  .trim()
  .regex(/^\P{Cc}{1,256}$/u, 'Choose a model, or type its name.')

export const providerRouter = router({
  list: procedure
    .input(forProjectSchema)
    .query(async ({ ctx, input }) =>
      ctx.providers.list(await ctx.grants.offeredTo(ctx.actor, 'provider', input?.projectId)),
    ),

  users: procedure.input(named).query(({ ctx, input }) => usersOf(ctx, 'provider', input.name)),

  save: procedure
    .input(connection.omit({ label: true }).extend({ name: nameSchema, model, create: z.boolean() }))
    .mutation(({ ctx, input }) => (input.create ? ctx.providers.create(input) : ctx.providers.update(input))),

  delete: procedure.input(named).mutation(async ({ ctx, input: { name } }) => {
    if (name === ENVIRONMENT_PROVIDER) {
      throw new BatonError(
        'invalid-request',
        'This provider comes from the environment. Unset its variables, and restart Baton.',
      )
    }
    const usedBy = await usersOf(ctx, 'provider', name)
    await ctx.providers.delete(name)
    await ctx.projectLimits.set('provider', name, null)
    await ctx.access.audit(ctx.actor, { action: 'provider.deleted', subject: name, detail: describeUsers(usedBy) })
    return { usedBy }
  }),

  setDefault: procedure.input(named).mutation(({ ctx, input }) => ctx.providers.setDefault(input.name)),

  fallbacks: procedure.input(forProjectSchema).query(async ({ ctx, input }) => {
    const isOffered = await ctx.grants.offeredTo(ctx.actor, 'provider', input?.projectId)
    return (await ctx.providers.fallbacks()).filter(({ provider = '' }) => isOffered(provider))
  }),

  setFallbacks: procedure
    .input(
      z.object({ fallbacks: z.array(z.object({ provider: nameSchema, name: model.optional() })).max(MAX_FALLBACKS) }),
    )
    .mutation(({ ctx, input }) => ctx.providers.setFallbacks(input.fallbacks)),

  // Mutations, so that a key travels in a body and never in a URL.
  models: procedure.input(connection).mutation(async ({ ctx, input }) => {
    // The name stands for a stored key. One that the caller may not use counts as unknown.
    const apiKey = (await ctx.grants.offeredTo(ctx.actor, 'provider'))(input.name ?? '')
      ? input.apiKey
      : (input.apiKey ?? '')
    const models = await listModels(await ctx.providers.complete({ ...input, apiKey, model: '' }), ctx.outbound)
    return { names: models.map(({ name }) => name), suggested: await suggestModel(input.preset, models) }
  }),

  test: procedure
    .input(connection.extend({ model }))
    .mutation(async ({ ctx, input }) => testConnection(await ctx.providers.complete(input), ctx.outbound)),
})
