import * as z from 'zod'
import { projectsWhere } from '../../access/actor.ts'
import { whyUnreachable } from '../../runtime/takeovers/why-unreachable.ts'
import { inProject, ofRun } from './inputs.ts'
import { procedure, router } from './trpc.ts'

const MAX_REPLY_CHARS = 20_000

const ofConversation = inProject.extend({ conversationId: z.uuid() })

const replySchema = ofConversation.extend({
  text: z.string().max(MAX_REPLY_CHARS, `A reply can have at most ${MAX_REPLY_CHARS.toLocaleString('en')} characters.`),
  /** The same for each try at one reply. */
  key: z.string().regex(/^[\w-]{1,64}$/),
})

export const takeoverRouter = router({
  count: procedure.query(({ ctx }) => ctx.takeoverInbox.count(ctx.actor, projectsWhere(ctx.actor, 'decide'))),

  list: procedure.query(({ ctx }) => ctx.takeoverInbox.list(ctx.actor, projectsWhere(ctx.actor, 'decide'))),

  get: procedure.input(ofConversation).query(async ({ ctx, input }) => ({
    ...(await ctx.takeoverInbox.item(input, ctx.actor)),
    whyUnreachable: await whyUnreachable(ctx, input.conversationId),
  })),

  /** Agent Chat knows a conversation only by its runs. */
  ofRun: procedure.input(ofRun).query(async ({ ctx, input }) => {
    const { projectId, conversationId } = await ctx.runs.head(input.runId)
    return { projectId, conversationId }
  }),

  take: procedure
    .input(ofConversation.extend({ from: z.string().optional() }))
    .mutation(({ ctx, input: { from, ...ref } }) => ctx.takeovers.take(ctx.actor, ref, from)),

  reply: procedure.input(replySchema).mutation(({ ctx, input }) => ctx.takeovers.reply(ctx.actor, input, input)),

  handBack: procedure
    .input(ofConversation.extend({ seen: z.uuid().optional() }))
    .mutation(({ ctx, input: { seen, ...ref } }) => ctx.takeovers.handBack(ctx.actor, ref, seen)),

  dismiss: procedure.input(ofConversation).mutation(({ ctx, input }) => ctx.takeovers.dismiss(ctx.actor, input)),
})
