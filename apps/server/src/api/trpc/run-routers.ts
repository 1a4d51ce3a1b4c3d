import { isDelta, nameSchema } from '@baton/spec'
import { tracked } from '@trpc/server'
import * as z from 'zod'
import { callerIdOf, projectsWhere } from '../../access/actor.ts'
import { listRuns } from '../../analysis/insights/list-runs.ts'
import { runFilterSchema } from '../../analysis/insights/run-filter.ts'
import { decisionSchema } from '../../runtime/approvals/approval-service.ts'
import { conversationKeySchema, inConversation } from '../../runtime/log/conversation-address.ts'
import { readRating } from '../../runtime/log/stored-rating.ts'
import { feedbackSchema } from '../../runtime/ratings/rating-service.ts'
import { cursorSchema, forkSchema, lastEventIdSchema, runRequestSchema } from '../../runtime/runs/run-schemas.ts'
import { retryOwnRun } from '../actions/retry-own-run.ts'
import { inProject, ofRun } from './inputs.ts'
import { procedure, router } from './trpc.ts'

export const runRouter = router({
  start: procedure.input(inProject.extend(runRequestSchema.shape)).mutation(async ({ ctx, input }) => {
    const draft = await ctx.snapshots.ofDraft(await ctx.projects.head({ id: input.projectId }))
    const sender = { id: callerIdOf(ctx.actor) }
    return ctx.runs.get(await ctx.starter.start(draft, { ...input, sender, audience: 'builder' }))
  }),

  list: procedure
    .input(runFilterSchema.extend({ cursor: cursorSchema }))
    .query(({ ctx, input }) => listRuns(ctx.db, input, input.cursor ?? undefined)),

  events: procedure.input(ofRun).query(({ ctx, input }) => ctx.runs.events(input.runId)),

  /** The document that it ran on. */
  document: procedure.input(ofRun).query(({ ctx, input }) => ctx.runs.document(input.runId)),

  titles: procedure.input(ofRun).query(({ ctx, input }) => ctx.runs.titles(input.runId)),

  channel: procedure
    .input(ofRun)
    .query(async ({ ctx, input }) => (await ctx.runs.head(input.runId)).conversation.channel),

  export: procedure.input(ofRun).query(({ ctx, input }) => ctx.runs.export(input.runId)),

  stream: procedure.input(ofRun.extend({ lastEventId: lastEventIdSchema.nullish() })).subscription(async function* ({
    ctx,
    input,
    signal = new AbortController().signal,
  }) {
    let seq = Number(input.lastEventId ?? 0)
    for await (const batch of await ctx.runs.follow(input.runId, 'whole', seq, signal)) {
      for (const news of batch) {
        if (!isDelta(news)) seq = news.seq
        yield tracked(String(seq), news)
      }
    }
  }),

  recalledTurns: procedure
    .input(ofRun.extend({ spanId: z.string() }))
    .query(({ ctx, input }) => ctx.runs.recalledTurns(input.runId, input.spanId)),

  retry: procedure
    .input(ofRun)
    .mutation(async ({ ctx, input }) => ctx.runs.get(await retryOwnRun(ctx, ctx.actor, input.runId))),

  cancel: procedure.input(ofRun).mutation(({ ctx, input }) => ctx.runs.cancel(input.runId)),

  rating: procedure
    .input(ofRun)
    .query(async ({ ctx, input }) => readRating((await ctx.runs.head(input.runId)).rating) ?? null),

  rate: procedure.input(feedbackSchema.extend(ofRun.shape)).mutation(async ({ ctx, input }) => {
    await ctx.ratings.rate(input.runId, input)
    return readRating((await ctx.runs.head(input.runId)).rating) ?? null
  }),
})

const forkRequest = forkSchema.extend(ofRun.shape)

export const forkRouter = router({
  /** A mutation only because its input may be too long for a URL. */
  preview: procedure.input(forkRequest).mutation(({ ctx, input }) => ctx.forks.preview(input.runId, input)),

  start: procedure
    .input(forkRequest)
    .mutation(async ({ ctx, input }) => ctx.runs.get(await ctx.forks.fork(input.runId, input))),
})

/** A conversation, draft or live, is named by any of its runs. */
export const conversationRouter = router({
  list: procedure
    .input(inProject.extend({ cursor: z.object({ updatedAt: z.iso.datetime(), id: z.uuid() }).nullish() }))
    .query(({ ctx, input }) => ctx.conversations.listDrafts(input.projectId, input.cursor ?? undefined)),

  runs: procedure
    .input(inProject.extend({ conversationId: conversationKeySchema }))
    .query(({ ctx, input: { projectId, conversationId: key } }) =>
      ctx.conversations.thread(inConversation({ projectId, side: 'draft', channel: '', caller: '', key })),
    ),

  memory: procedure.input(ofRun).query(({ ctx, input }) => ctx.memory.view(input.runId)),

  forget: procedure
    .input(ofRun.extend({ agentId: nameSchema.optional() }))
    .mutation(({ ctx, input }) => ctx.memory.forget(input.runId, input.agentId)),

  delete: procedure.input(ofRun).mutation(({ ctx, input }) => ctx.memory.deleteConversation(input.runId)),
})

const ofApproval = z.object({ approvalId: z.string() })

export const approvalRouter = router({
  count: procedure.query(({ ctx }) => ctx.inbox.count(projectsWhere(ctx.actor, 'decide'))),

  list: procedure
    .input(z.object({ state: z.enum(['waiting', 'decided']), cursor: cursorSchema }))
    .query(({ ctx, input }) =>
      ctx.inbox.list(projectsWhere(ctx.actor, 'decide'), input.state, input.cursor ?? undefined),
    ),

  get: procedure.input(ofApproval).query(({ ctx, input }) => ctx.inbox.item(input.approvalId)),

  conversation: procedure.input(ofApproval).query(({ ctx, input }) => ctx.inbox.conversationSoFar(input.approvalId)),

  circumstances: procedure.input(ofRun).query(({ ctx, input }) => ctx.inbox.circumstances(input.runId)),

  decide: procedure
    .input(decisionSchema.extend(ofApproval.shape))
    .mutation(async ({ ctx, input: { approvalId, ...decision } }) =>
      ctx.runs.get(await ctx.approvals.decideAs(ctx.actor, approvalId, decision)),
    ),
})
