import { BatonError, nameSchema, own } from '@baton/spec'
import * as z from 'zod'
import { LIMITED } from '../../workspace/grants/project-limits.ts'
import { secretSchema } from '../../workspace/secrets/secret-service.ts'
import { lacking } from '../actions/lacking.ts'
import { deleteSecret, usersOf } from '../actions/users-of.ts'
import { inProject, named } from './inputs.ts'
import { procedure, router } from './trpc.ts'

const kindSchema = z.enum(LIMITED)

export const grantRouter = router({
  /** For the builder, which checks each edit against it. */
  supplies: procedure.input(inProject).query(async ({ ctx, input }) => {
    const { id, document } = await ctx.projects.get({ id: input.projectId })
    return ctx.readiness.supplies(id, document)
  }),

  lacking: procedure.query(({ ctx }) => lacking(ctx)),

  limits: procedure.input(z.object({ kind: kindSchema })).query(async ({ ctx, input }) => {
    const projects = await ctx.projects.list()
    return [...(await ctx.projectLimits.of(input.kind))].map(([name, ids]) => ({
      name,
      projects: projects.flatMap(({ id, name }) => (ids.includes(id) ? { id, name } : [])),
    }))
  }),

  /** Null opens it to all projects. */
  setLimit: procedure
    .input(z.object({ kind: kindSchema, name: z.string(), projectIds: z.array(z.uuid()).max(10_000).nullable() }))
    .mutation(async ({ ctx, input: { kind, name, projectIds } }) => {
      const exists =
        kind === 'provider'
          ? (await ctx.providers.withKeys()).some((provider) => provider.name === name)
          : own(await ctx.stdioServers(), name)
      if (!exists) throw new BatonError('not-found', `There is no ${kind} named "${name}".`)
      const projects = projectIds && (await ctx.projects.list(projectIds))
      await ctx.projectLimits.set(kind, name, projects?.map(({ id }) => id) ?? null)
      const detail = `For ${projects ? projects.map(({ name }) => name).join(', ') || 'no project' : 'all projects'}`
      await ctx.access.audit(ctx.actor, { action: `${kind}.limited`, subject: name, detail })
    }),
})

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
