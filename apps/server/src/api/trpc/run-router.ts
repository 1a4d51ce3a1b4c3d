import { isDelta } from '@baton/spec'
import { tracked } from '@trpc/server'
import * as z from 'zod'
import { listRuns } from '../../analysis/insights/list-runs.ts'
import { runFilterSchema } from '../../analysis/insights/run-filter.ts'
import { cursorSchema, lastEventIdSchema, runRequestSchema } from '../../runtime/runs/run-schemas.ts'
import { retryOwnRun } from '../actions/retry-own-run.ts'
import { inProject } from './in-project.ts'
import { procedure, router } from './trpc.ts'

const byId = z.object({ runId: z.string() })

export const runRouter = router({
  start: procedure.input(inProject.extend(runRequestSchema.shape)).mutation(async ({ ctx, input }) => {
    const draft = await ctx.snapshots.ofDraft(await ctx.projects.head({ id: input.projectId }))
    return ctx.runs.get(await ctx.starter.start(draft, input))
  }),

  list: procedure
    .input(runFilterSchema.extend({ cursor: cursorSchema }))
    .query(({ ctx, input }) => listRuns(ctx.db, input, input.cursor ?? undefined)),

  events: procedure.input(byId).query(({ ctx, input }) => ctx.runs.events(input.runId)),

  export: procedure.input(byId).query(({ ctx, input }) => ctx.runs.export(input.runId)),

  stream: procedure.input(byId.extend({ lastEventId: lastEventIdSchema.nullish() })).subscription(async function* ({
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
    .input(byId.extend({ spanId: z.string() }))
    .query(({ ctx, input }) => ctx.runs.recalledTurns(input.runId, input.spanId)),

  retry: procedure
    .input(byId)
    .mutation(async ({ ctx, input }) => ctx.runs.get(await retryOwnRun(ctx, ctx.actor, input.runId))),

  cancel: procedure.input(byId).mutation(({ ctx, input }) => ctx.runs.cancel(input.runId)),
})
