import * as z from 'zod'
import { emailSchema, labelSchema } from '../../access/account-schemas.ts'
import { PURPOSES, ROLES } from '../../access/actor.ts'
import { inProject } from './inputs.ts'
import { sessionRouter } from './session-router.ts'
import { procedure, router } from './trpc.ts'

const ofPerson = z.object({ userId: z.uuid() })

const accountProcedure = procedure.use(({ ctx, next }) => {
  const { people, keys, audit } = ctx.access.accounts
  return next({ ctx: { people, keys, audit } })
})

export const accountRouters = {
  session: sessionRouter,

  people: router({
    list: accountProcedure.query(({ ctx }) => ctx.people.list()),

    invite: accountProcedure
      .input(z.object({ email: emailSchema, isAdmin: z.boolean().default(false) }))
      .mutation(({ ctx, input }) => ctx.people.invite(ctx.actor, input)),

    issueLink: accountProcedure
      .input(ofPerson)
      .mutation(({ ctx, input }) => ctx.people.issueLink(ctx.actor, input.userId)),

    setAdmin: accountProcedure
      .input(ofPerson.extend({ isAdmin: z.boolean() }))
      .mutation(({ ctx, input }) => ctx.people.setAdmin(ctx.actor, input.userId, input.isAdmin)),

    remove: accountProcedure.input(ofPerson).mutation(({ ctx, input }) => ctx.people.remove(ctx.actor, input.userId)),
  }),

  members: router({
    /** Those who can add members also get the people who are none. */
    list: accountProcedure.input(inProject).query(async ({ ctx, input: { projectId } }) => {
      const mayAdd = ctx.access.may(ctx.actor, 'share', projectId)
      return (await ctx.people.inProject(projectId)).filter(({ role, isAdmin }) => mayAdd || role || isAdmin)
    }),

    set: accountProcedure
      .input(inProject.extend({ ...ofPerson.shape, role: z.enum(ROLES).nullable() }))
      .mutation(async ({ ctx, input }) => ctx.people.setRole(ctx.actor, input)),
  }),

  keys: router({
    list: accountProcedure.input(inProject).query(({ ctx, input }) => ctx.keys.list(input.projectId)),

    create: accountProcedure
      .input(inProject.extend({ name: labelSchema, purpose: z.enum(PURPOSES) }))
      .mutation(({ ctx, input }) => ctx.keys.create(ctx.actor, input)),

    revoke: accountProcedure
      .input(inProject.extend({ id: z.uuid() }))
      .mutation(({ ctx, input }) => ctx.keys.revoke(ctx.actor, input)),
  }),

  audit: router({
    list: accountProcedure
      .input(
        z.object({
          projectId: z.uuid().optional(),
          nouns: z
            .array(z.string().regex(/^[a-z]+$/))
            .max(20)
            .optional(),
          cursor: z.int32().nullish(),
        }),
      )
      .query(({ ctx, input }) => ctx.audit.list(input)),
  }),
}
