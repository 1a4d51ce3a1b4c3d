import { type AnswerNews, type ChatIntro, type ChatTrigger, hasEnded, writeJson } from '@baton/spec'
import type { FastifyReply } from 'fastify'
import * as z from 'zod'
import { hangUpSignal } from '../../platform/http/hang-up-signal.ts'
import { parseInput } from '../../platform/http/parse-input.ts'
import { sendEventStream } from '../../platform/http/send-event-stream.ts'
import { sha256 } from '../../platform/sha256.ts'
import { reasonSchema } from '../../runtime/approvals/approval-service.ts'
import { oneOrAllFacts } from '../../runtime/customers/fact-service.ts'
import { uploadIn } from '../../runtime/files/given-file.ts'
import { conversationKeySchema } from '../../runtime/log/conversation-address.ts'
import { runRequestSchema, waitSchema } from '../../runtime/runs/run-schemas.ts'
import { isRemembered } from '../gate/caller-facts.ts'
import { attachmentLimitsOf } from '../gate/entrance.ts'
import { sessionsQuery } from '../gate/list-sessions.ts'
import { sendCallersFile, type TriggerActions, type TriggerCall } from '../gate/trigger-call.ts'

type Call = TriggerCall<ChatTrigger>

const inSession = z.object({ sessionId: conversationKeySchema, wait: waitSchema })

const chatBody = inSession.extend({
  ...runRequestSchema.pick({ message: true, attachments: true, context: true, variables: true }).shape,
  queue: z.boolean().optional(),
})

const DECISIONS = { APPROVE: 'approve', REJECT: 'reject' } as const

const decisionBody = inSession.extend({
  decisions: z.record(
    z.string(),
    z.object({ decision: z.enum(['APPROVE', 'REJECT']), reason: reasonSchema.nullish() }),
  ),
})

/** A stream that waits for an approval could stay open for days, long after its caller's token has expired. */
const STREAM_MS = 5 * 60_000

async function answer({ caller, callerRuns, reply }: Call, runId: string, wait: boolean): Promise<FastifyReply> {
  if (!wait) return reply.code(202).send(await callerRuns.view(caller, runId))
  const settled = await callerRuns.settle(caller, runId, hangUpSignal(reply))
  const { requests, message, files, sources, simulated, ...view } = settled
  if (requests) return reply.code(403).send({ requests })
  // A retry of the failed items needs the run's id.
  const incomplete = view.failedItems && { runId: view.runId, failedItems: view.failedItems }
  if (view.status === 'completed')
    return reply.send({
      message,
      ...incomplete,
      files,
      sources,
      simulated,
      takeover: view.takeover,
      notice: view.notice,
    })
  if (!hasEnded(view.status)) return reply.code(202).send(view)
  return reply.code(view.status === 'failed' ? 502 : 409).send(view)
}

async function* serverSentEvents(batches: AsyncIterable<AnswerNews[]>): AsyncGenerator<string> {
  const endsAt = Date.now() + STREAM_MS
  for await (const batch of batches) {
    for (const news of batch) yield writeJson(news)
    if (Date.now() > endsAt) return
  }
}

async function* sessionEvents({ caller, callerRuns, id, reply }: Call): AsyncGenerator<string> {
  const end = new AbortController()
  const timer = setTimeout(() => end.abort(), STREAM_MS)
  try {
    const signal = AbortSignal.any([hangUpSignal(reply), end.signal])
    for await (const _ of callerRuns.changes(caller, id, signal)) yield writeJson({ type: 'changed' })
  } finally {
    clearTimeout(timer)
  }
}

export const CHAT_ACTIONS: TriggerActions<ChatTrigger> = {
  async 'POST /chat'(call) {
    const { caller, callerRuns, request } = call
    const { sessionId: conversationId, wait, queue: queues, ...body } = parseInput(chatBody, request.body)
    const idempotencyKey = request.headers['idempotency-key']?.toString() || undefined
    return answer(call, await callerRuns.start(caller, { ...body, conversationId, idempotencyKey, queues }), wait)
  },

  async 'POST /decision'(call) {
    const { sessionId, decisions, wait } = parseInput(decisionBody, call.request.body)
    const runId = await call.callerRuns.decide(
      call.caller,
      sessionId,
      Object.entries(decisions).map(([id, { decision, reason }]) => [
        id,
        { decision: DECISIONS[decision], reason: reason ?? undefined },
      ]),
    )
    return answer(call, runId, wait)
  },

  'POST /attachments': ({ caller, callerRuns, request }) => callerRuns.upload(caller, uploadIn(request)),

  'GET /runs/{id}/files/{file}': sendCallersFile,

  'GET /about.json': ({ caller }): ChatIntro => ({
    title: caller.trigger.title ?? caller.live.document.name,
    welcome: caller.trigger.welcome,
    avatar: caller.trigger.avatar,
    color: caller.trigger.color,
    starters: caller.trigger.starters,
    userKey: caller.user && sha256(`${caller.live.projectId} ${caller.id}`),
    attachments: attachmentLimitsOf(caller),
    remembers: isRemembered(caller) || undefined,
  }),

  'GET /sessions': ({ caller, callerRuns, request }) =>
    callerRuns.sessions(caller, parseInput(sessionsQuery, request.query).cursor),

  'GET /sessions/{id}': async ({ caller, callerRuns, id }) => ({
    sessionId: id,
    messages: await callerRuns.messages(caller, id),
    takeover: await callerRuns.takeover(caller, id),
  }),

  'GET /sessions/{id}/events': (call) => sendEventStream(call.reply, sessionEvents(call)),

  'GET /memory': async ({ caller, callerFacts }) => ({ facts: await callerFacts.list(caller) }),

  'DELETE /memory': async ({ caller, callerFacts, request }) => ({
    facts: await callerFacts.erase(caller, parseInput(oneOrAllFacts, request.query).id),
  }),

  'GET /runs/{id}': ({ caller, callerRuns, id }) => callerRuns.view(caller, id),

  'POST /runs/{id}/cancel': ({ caller, callerRuns, id }) => callerRuns.cancel(caller, id),

  'POST /runs/{id}/feedback': ({ caller, callerRuns, id, request }) => callerRuns.rate(caller, id, request.body),

  async 'POST /runs/{id}/retry'(call) {
    const { wait } = parseInput(inSession.pick({ wait: true }), call.request.body ?? {})
    return answer(call, await call.callerRuns.retry(call.caller, call.id), wait)
  },

  async 'GET /runs/{id}/events'({ caller, callerRuns, id, reply }) {
    return sendEventStream(reply, serverSentEvents(await callerRuns.follow(caller, id, hangUpSignal(reply))))
  },
}
