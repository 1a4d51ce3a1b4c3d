import { type CallersView, type HttpTrigger, hasEnded } from '@baton/spec'
import * as z from 'zod'
import { hangUpSignal } from '../../../platform/http/hang-up-signal.ts'
import { parseInput } from '../../../platform/http/parse-input.ts'
import type { FileWithBytes } from '../../../runtime/files/given-file.ts'
import { attachmentLimitsOf } from '../../gate/entrance.ts'
import { sendCallersFile, type TriggerActions, type TriggerCall } from '../../gate/trigger-call.ts'
import { eventTask } from '../intake.ts'
import { readEvent } from './read-event.ts'

type Call = TriggerCall<HttpTrigger>

const FILES_NOT_KEPT = 'The content of files was not kept, since this trigger does not allow attachments.'

/** In the URL, since the body is the event, and many senders of webhooks can set nothing else. */
const querySchema = z.object({ wait: z.stringbool().default(true) })

/** A run as its caller gets it: with the answer in its own type, or with where to ask again. */
async function resultOf({ caller: { triggerUrl }, runs }: Call, view: CallersView) {
  const { runId, status, files, error, partlyDone, progress, failedItems, simulated, rating } = view
  const output = status === 'completed' ? (await runs.get(runId)).output : undefined
  const url = hasEnded(status) ? undefined : `${triggerUrl}/runs/${runId}`
  return { runId, status, output, files, error, partlyDone, progress, failedItems, simulated, rating, url }
}

async function answer(call: Call, start: () => Promise<string>, warning?: string) {
  const { caller, callerRuns, request, reply } = call
  const { wait } = parseInput(querySchema, request.query)
  const runId = await start()
  const view = await (wait ? callerRuns.settle(caller, runId, hangUpSignal(reply)) : callerRuns.view(caller, runId))
  const result = { ...(await resultOf(call, view)), warning }
  if (result.url) return reply.code(202).header('location', result.url).send(result)
  return reply.code(view.status === 'completed' ? 200 : view.status === 'failed' ? 502 : 409).send(result)
}

export const HTTP_ACTIONS: TriggerActions<HttpTrigger> = {
  async 'POST /'(call) {
    const { caller, callerRuns, request } = call
    const idempotencyKey = request.headers['idempotency-key']?.toString() || undefined
    const attachments: FileWithBytes[] = []
    let warning: string | undefined
    const event = await readEvent(request.rawBody, request.headers['content-type'], async (file) => {
      // A browser sends one for each field in which no file was chosen.
      if (file.size === 0) return undefined
      if (attachmentLimitsOf(caller)) {
        return void attachments.push({
          name: file.name,
          mediaType: file.type,
          bytes: new Uint8Array(await file.arrayBuffer()),
        })
      }
      warning = FILES_NOT_KEPT
      return { note: FILES_NOT_KEPT }
    })
    const message = eventTask(caller.live.document, caller.trigger, event)
    return answer(call, () => callerRuns.start(caller, { message, attachments, idempotencyKey }), warning)
  },

  'POST /runs/{id}/retry': (call) => answer(call, () => call.callerRuns.retry(call.caller, call.id)),

  'GET /runs/{id}': async (call) => resultOf(call, await call.callerRuns.view(call.caller, call.id)),

  'GET /runs/{id}/files/{file}': sendCallersFile,

  'POST /runs/{id}/cancel': async (call) => resultOf(call, await call.callerRuns.cancel(call.caller, call.id)),

  'POST /runs/{id}/feedback': async (call) =>
    resultOf(call, await call.callerRuns.rate(call.caller, call.id, call.request.body)),
}
