import { BatonError } from '@baton/spec'
import * as z from 'zod'
import { emailSchema, labelSchema, newPasswordSchema } from '../../access/account-schemas.ts'
import type { Actor, UserActor } from '../../access/actor.ts'
import { openProcedure, procedure, router } from './trpc.ts'

const byToken = z.object({ token: z.string().trim().max(1_000) })
const passwordSchema = z.string().max(1_000)

const ACTION_OF_LINK = { 'set-up': 'admin.set-up', invitation: 'person.joined', reset: 'password.reset' } as const

function asUser(actor: Actor): UserActor {
  if (actor.kind === 'user') return actor
  throw new BatonError('forbidden', 'Only a person who is signed in has a password.')
}

export const sessionRouter = router({
  /** Null in local mode. */
  get: openProcedure.query(async ({ ctx: { access, actor, reply } }) => {
    if (!access.hasAccounts) return null
    const { sessions, links, people, settings } = access.accounts
    const signIn = { publicUrl: settings.publicUrl, provider: settings.oidc?.label }
    if (actor?.kind !== 'user') return { ...signIn, needsSetUp: await links.needsSetUp(), user: null }
    await sessions.prolong(reply)
    const { id, name, email, isAdmin, roles } = actor
    const user = {
      id,
      name,
      email,
      isAdmin,
      roles: Object.fromEntries(roles),
      hasPassword: await people.hasPassword(id),
    }
    return { ...signIn, needsSetUp: false, user }
  }),

  signIn: openProcedure
    .input(z.object({ email: emailSchema, password: passwordSchema }))
    .mutation(({ ctx, input }) => ctx.access.accounts.sessions.signIn(ctx.reply, input)),

  startOidc: openProcedure
    .input(z.object({ path: z.string().startsWith('/').max(2_000) }))
    .mutation(async ({ ctx, input }) => ({ url: await ctx.access.accounts.sessions.startOidc(ctx.reply, input.path) })),

  signOut: openProcedure.mutation(({ ctx }) => ctx.access.accounts.sessions.signOut(ctx.reply)),

  /** A mutation, so that the token travels in a body and never in a URL. */
  readLink: openProcedure.input(byToken).mutation(({ ctx, input }) => ctx.access.accounts.links.read(input.token)),

  redeemLink: openProcedure
    .input(byToken.extend({ name: labelSchema, email: emailSchema.optional(), password: newPasswordSchema }))
    .mutation(async ({ ctx: { access, reply }, input: { password, ...input } }) => {
      const { links, sessions } = access.accounts
      // Hashing is slow by design, so a stranger must not get as far.
      await links.read(input.token)
      const { kind, user } = await links.redeem({ ...input, passwordHash: await sessions.hashPassword(password) })
      await access.audit({ ...user, kind: 'user', roles: new Map() }, { action: ACTION_OF_LINK[kind] })
      await sessions.signInAfresh(reply, { email: user.email, password })
    }),

  changePassword: procedure
    .input(z.object({ currentPassword: passwordSchema, newPassword: newPasswordSchema }))
    .mutation(async ({ ctx: { access, actor, reply }, input }) => {
      await access.accounts.sessions.changePassword(reply, asUser(actor).email, input)
      await access.audit(actor, { action: 'password.changed' })
    }),
})
