import { Readable } from 'node:stream'
import { plainEvent, runSchema, type TraceSpan, traceSpanSchema, writeJson } from '@baton/spec'
import type { FastifyReply } from 'fastify'
import * as z from 'zod'
import { callerIdOf } from '../../access/actor.ts'
import { hangUpSignal } from '../../platform/http/hang-up-signal.ts'
import { BODY_WITH_FILES_BYTES } from '../../platform/http/read-body.ts'
import type { Routes } from '../../platform/http/routes.ts'
import { type ServerSentEvent, sendEventStream } from '../../platform/http/send-event-stream.ts'
import { decisionSchema } from '../../runtime/approvals/approval-service.ts'
import type { RunNews } from '../../runtime/log/run-bus.ts'
import { feedbackSchema } from '../../runtime/ratings/rating-service.ts'
import { forkSchema, lastEventIdSchema, runRequestSchema, waitSchema } from '../../runtime/runs/run-schemas.ts'
import { retryOwnRun } from '../actions/retry-own-run.ts'
import type { Services } from '../wiring/services.ts'

const byId = z.object({ id: z.string() })
const response = { 200: runSchema }

async function* serverSentEvents(batches: AsyncIterable<RunNews[]>): AsyncGenerator<ServerSentEvent> {
  for await (const batch of batches) {
    for (const news of batch) {
      const data = writeJson(plainEvent(news))
      yield 'seq' in news ? { id: news.seq, data } : data
    }
  }
}

async function* traceJson(spans: AsyncIterable<TraceSpan>): AsyncGenerator<string> {
  let count = 0
  yield '{"spans":['
  for await (const span of spans) yield (count++ > 0 ? ',' : '') + writeJson(span)
  yield ']}'
}

export const runRoutes: Routes<Services> = async (app, services) => {
  const { projects, snapshots, versions, starter, runs, forks, approvals, ratings } = services
  const answer = (reply: FastifyReply, id: string, wait = true) =>
    wait ? runs.settled(id, hangUpSignal(reply)) : runs.get(id)

  app.post(
    '/projects/:name/runs',
    {
      bodyLimit: BODY_WITH_FILES_BYTES,
      schema: {
        summary: 'Start a run',
        params: z.object({ name: z.string() }),
        headers: z.looseObject({ 'idempotency-key': z.string().min(1).optional() }),
        body: runRequestSchema.extend({
          draft: z.boolean().default(false).describe('Run the draft instead of the live version'),
          wait: waitSchema,
        }),
        response,
      },
    },
    async (request, reply) => {
      const { draft, wait, ...body } = request.body
      const project = await projects.head(request.params)
      const target = draft
        ? await snapshots.ofDraft(project)
        : await versions.requireLive(project, 'Publish it, or send "draft": true.')
      const sender = { id: callerIdOf(request.actor) }
      const id = await starter.start(target, { ...body, sender, idempotencyKey: request.headers['idempotency-key'] })
      return answer(reply, id, wait)
    },
  )

  app.get('/runs/:id', { schema: { summary: 'Read a run', params: byId, response } }, ({ params }) =>
    runs.get(params.id),
  )

  app.get(
    '/runs/:id/events',
    {
      schema: {
        summary: "Stream a run's events as server-sent events, until it ends",
        params: byId,
        headers: z.looseObject({ 'last-event-id': lastEventIdSchema.optional() }),
      },
    },
    async ({ params, headers }, reply) => {
      const afterSeq = Number(headers['last-event-id'] ?? 0)
      const batches = await runs.follow(params.id, 'whole', afterSeq, hangUpSignal(reply))
      return sendEventStream(reply, serverSentEvents(batches))
    },
  )

  app.get(
    '/runs/:id/trace',
    {
      schema: {
        summary: "Read a run's spans",
        params: byId,
        response: { 200: z.object({ spans: z.array(traceSpanSchema) }) },
      },
    },
    async ({ params }, reply) => {
      const spans = runs.spansOf(await runs.foldWhole(params.id))
      const body = Readable.from(traceJson(spans), { objectMode: false })
      return (reply as FastifyReply).type('application/json; charset=utf-8').send(body)
    },
  )

  app.post(
    '/runs/:id/fork',
    {
      schema: {
        summary: 'Run on from one step, in a new conversation on the current draft',
        params: byId,
        body: forkSchema.extend({ wait: waitSchema }),
        response,
      },
    },
    async ({ params, body }, reply) => answer(reply, await forks.fork(params.id, body), body.wait),
  )

  app.post(
    '/runs/:id/retry',
    {
      schema: {
        summary: 'Go on from the step at which a run failed or was cancelled, or from its failed items, in a new run',
        params: byId,
        body: z.strictObject({ wait: waitSchema }).nullish(),
        response,
      },
    },
    async ({ actor, params, body }, reply) => answer(reply, await retryOwnRun(services, actor, params.id), body?.wait),
  )

  app.post('/runs/:id/cancel', { schema: { summary: 'Cancel a run', params: byId, response } }, ({ params }) =>
    runs.cancel(params.id),
  )

  app.post(
    '/runs/:id/feedback',
    { schema: { summary: "Rate a run's answer", params: byId, body: feedbackSchema, response } },
    async ({ params, body }) => {
      await ratings.rate(params.id, body)
      return runs.get(params.id)
    },
  )

  app.post(
    '/approvals/:id',
    {
      schema: {
        summary: 'Approve or reject a call',
        params: byId,
        body: decisionSchema.extend({ wait: waitSchema }),
        response,
      },
    },
    async ({ actor, params, body: { wait, ...decision } }, reply) =>
      answer(reply, await approvals.decideAs(actor, params.id, decision), wait),
  )
}
