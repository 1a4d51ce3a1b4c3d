import { BatonError, type CallersView, type Failure, writeJson } from '@baton/spec'
import type { FastifyReply, FastifyRequest } from 'fastify'
import { hangUpSignal } from '../../../platform/http/hang-up-signal.ts'
import type { Routes } from '../../../platform/http/routes.ts'
import { sendEventStream } from '../../../platform/http/send-event-stream.ts'
import { admittingRoute } from '../../gate/admitting-route.ts'
import type { Caller } from '../../gate/entrance.ts'
import type { Admissions } from '../../gate/gate.ts'
import { AnswerFiles } from '../answer-files.ts'
import { type EndpointParts, nameOf, startHeaders } from '../endpoint.ts'
import { answerAfter, peoplesWords } from '../peoples-words.ts'
import { reshapeErrors } from '../reshape-errors.ts'
import { readCompletionRequest } from './completion-request.ts'
import { CompletionTurns, completionNotice, type Turn } from './completion-turns.ts'
import { withFileLinks } from './file-links.ts'
import { holdFirstWords } from './hold-first-words.ts'
import { mayAnswerTyped } from './may-answer-typed.ts'
import { StreamedText } from './streamed-text.ts'

/** Clients repeat a request that gets a 5xx, and a run that failed may have done half of its work. */
const RUN_FAILED_STATUS = 424
const WORTH_RETRYING = ['rate-limited', 'queue-full']
const ERROR_TYPES: Record<number, string> = {
  401: 'authentication_error',
  403: 'permission_error',
  [RUN_FAILED_STATUS]: 'server_error',
  429: 'rate_limit_error',
}

const openAiError = ({ code, message }: Failure, status: number) => ({
  error: {
    message,
    type: ERROR_TYPES[status] ?? (status < 500 ? 'invalid_request_error' : 'server_error'),
    param: null,
    code,
  },
})

const modelOf = (caller: Caller) => ({
  id: nameOf(caller),
  object: 'model',
  created: 0,
  owned_by: caller.live.document.name,
})

function chooseModel({ callers, refusals }: Admissions, model: string): Caller {
  const caller = callers.find((caller) => nameOf(caller) === model)
  if (caller) return caller
  const message = `There is no model "${model}". Use one of: ${callers.map(nameOf).join(', ')}.`
  throw refusals.get(`/${model}`) ?? new BatonError('trigger-not-found', message)
}

export const openAiRoutes: Routes<EndpointParts> = async (app, parts) => {
  const { db, gate, callerRuns } = parts
  const turns = new CompletionTurns(parts)

  reshapeErrors(app, (error, reply) => {
    reply.header('x-should-retry', String(WORTH_RETRYING.includes(error.code)))
    return openAiError(error, reply.statusCode)
  })

  async function answerOf({ caller, runId }: Turn, view: CallersView, request: FastifyRequest, before: string) {
    const { message, error, ...baton } = view
    const { inputTokens, outputTokens } = await callerRuns.facts(caller, runId)
    const usage = {
      prompt_tokens: inputTokens,
      completion_tokens: outputTokens,
      total_tokens: inputTokens + outputTokens,
    }
    const files = new AnswerFiles(parts, request).linked(caller, view)
    const content =
      message === undefined ? completionNotice(caller, view) : withFileLinks(answerAfter(before, view), files)
    return { error, content, usage, baton: { ...baton, files } }
  }

  async function complete(admissions: Admissions, request: FastifyRequest, reply: FastifyReply) {
    const isRetry = Number(request.headers['x-stainless-retry-count']) > 0
    const asking = { ...readCompletionRequest(request.body), ...startHeaders(request), isRetry }
    const turn = await turns.take(chooseModel(admissions, asking.model), asking)
    const head = { id: `chatcmpl-${turn.runId}`, created: Math.floor(Date.now() / 1000), model: asking.model }
    const { caller, runId } = turn
    const signal = hangUpSignal(reply)

    if (!asking.stream) {
      const view = await callerRuns.outcome(caller, runId, signal)
      const before = await peoplesWords(db, view)
      const { error, content: answer, usage, baton } = await answerOf(turn, view, request, before)
      const content = before + answer
      // No later answer would bring those words.
      if (error) return reply.code(RUN_FAILED_STATUS).send({ error: { ...error, message: before + error.message } })
      if (view.message !== undefined) await turns.answered(turn, asking, content)
      const message = { role: 'assistant', content, refusal: null }
      const choices = [{ index: 0, message, logprobs: null, finish_reason: 'stop' }]
      return { ...head, object: 'chat.completion', choices, usage, baton }
    }

    const chunk = (fields: object) => writeJson({ ...head, object: 'chat.completion.chunk', ...fields })
    const choices = (delta: object, finish_reason: string | null = null) => [{ index: 0, delta, finish_reason }]
    async function* chunks(): AsyncGenerator<string, void, void> {
      yield chunk({ choices: choices({ role: 'assistant', content: '' }) })
      const comesWhole = mayAnswerTyped(caller.live.document, caller.trigger.agent)
      const streamed = new StreamedText()
      let view: CallersView | undefined
      let before = ''
      for await (const latest of holdFirstWords(callerRuns.replies(caller, runId, signal))) {
        if (!view) before = await peoplesWords(db, latest.view)
        if (!view && before) yield chunk({ choices: choices({ content: before }) })
        view = latest.view
        if (latest.takenBack === 'failed') streamed.breakOff()
        const content = comesWhole || view.message !== undefined ? '' : streamed.next(latest.text, false)
        if (content) yield chunk({ choices: choices({ content }) })
      }
      if (!view || signal.aborted) return
      const { error, content: whole, usage, baton } = await answerOf(turn, view, request, before)
      if (error) return yield writeJson(openAiError(error, RUN_FAILED_STATUS))
      const content = streamed.next(whole, true)
      // The client's next history has all that it was sent, which may be more than the answer.
      if (view.message !== undefined) await turns.answered(turn, asking, before + streamed.sent)
      if (content) yield chunk({ choices: choices({ content }) })
      yield chunk({ choices: choices({}, 'stop'), baton: { ...baton, message: view.message } })
      if (asking.stream_options?.include_usage) yield chunk({ choices: [], usage })
      yield '[DONE]'
    }
    return sendEventStream(reply, chunks())
  }

  admittingRoute(app, 'POST', '/v1/chat/completions', async (request, reply) => {
    const admissions = await gate.admitToChats(request.params.project, request, reply)
    return () => complete(admissions, request, reply)
  })

  admittingRoute(app, 'GET', '/v1/models', async (request, reply) => {
    const { callers } = await gate.admitToChats(request.params.project, request, reply)
    return () => ({ object: 'list', data: callers.map(modelOf) })
  })

  admittingRoute(app, 'GET', '/v1/models/*', async (request, reply) => {
    const admissions = await gate.admitToChats(request.params.project, request, reply)
    return () => modelOf(chooseModel(admissions, request.params['*']))
  })

  admittingRoute(app, 'POST', '/v1/*', async () => {
    throw new BatonError('not-found', "Of OpenAI's API, Baton serves only /v1/chat/completions and /v1/models.")
  })
}
