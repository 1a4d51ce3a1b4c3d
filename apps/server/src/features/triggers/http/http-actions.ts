import { assertSendable, BatonError, type CallersView, type HttpTrigger, hasEnded, taskFor } from '@baton/spec'
import * as z from 'zod'
import { hangUpSignal } from '../../../http/hang-up-signal.ts'
import { parseInput } from '../../../http/parse-input.ts'
import type { TriggerActions, TriggerCall } from '../trigger-call.ts'

type Call = TriggerCall<HttpTrigger>

/** In the URL, since the body is the event, and many senders of webhooks can set nothing else. */
const querySchema = z.object({ wait: z.stringbool().default(true) })

/** A run as its caller gets it: with the answer in its own type, or with where to ask again. */
async function resultOf({ triggerUrl, runs }: Call, view: CallersView) {
  const { runId, status, error, simulated } = view
  const output = status === 'completed' ? (await runs.get(runId)).output : undefined
  const url = hasEnded(status) ? undefined : `${triggerUrl}/runs/${runId}`
  return { runId, status, output, error, simulated, url }
}

function messageOf({ caller: { live, trigger }, request: { body: event = {} } }: Call): string {
  assertSendable(event, 'event')
  const message = taskFor(live.document, trigger, event)
  if (message.trim()) return message
  throw new BatonError('empty-message', "This event leaves the trigger's task empty. Send the fields that it uses.")
}

export const HTTP_ACTIONS: TriggerActions<HttpTrigger> = {
  async 'POST /'(call) {
    const { caller, callerRuns, request, reply } = call
    const { wait } = parseInput(querySchema, request.query)
    const idempotencyKey = request.headers['idempotency-key']?.toString() || undefined
    const runId = await callerRuns.start(caller, { message: messageOf(call), idempotencyKey })
    const view = await (wait ? callerRuns.settle(caller, runId, hangUpSignal(reply)) : callerRuns.view(caller, runId))
    const result = await resultOf(call, view)
    if (result.url) return reply.code(202).header('location', result.url).send(result)
    return reply.code(view.status === 'completed' ? 200 : view.status === 'failed' ? 502 : 409).send(result)
  },

  'GET /runs/{id}': async (call) => resultOf(call, await call.callerRuns.view(call.caller, call.id)),

  'POST /runs/{id}/cancel': async (call) => resultOf(call, await call.callerRuns.cancel(call.caller, call.id)),
}
