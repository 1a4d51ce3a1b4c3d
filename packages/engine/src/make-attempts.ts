import { setTimeout as sleep } from 'node:timers/promises'
import {
  BatonError,
  type CalledModel,
  estimateRequestTokens,
  estimateTokens,
  type Failure,
  hasEnded,
  type KeptResponse,
  type KeptStep,
  type Message,
  type ModelSettings,
  type ModelSpan,
  modelRequestOf,
  noUsage,
  type TextDelta,
  type Turn,
  totalTokens,
} from '@baton/spec'
import { fileReader } from './call-files.ts'
import { withUniqueCallIds } from './call-ids.ts'
import type { Invocation } from './call-model.ts'
import { keyOfRequest } from './earlier-steps.ts'
import { guardResponse, guardStreams, type Streams } from './guardrails/guard-response.ts'
import { ModelError } from './model-error.ts'
import type { Model } from './ports.ts'
import { withReading } from './read-file-part.ts'
import { askAgainPlan, backOffMs, MAX_RETRIES, retryPlan } from './retry-plan.ts'
import type { Step } from './run-scope.ts'

export const calledModel = ({ settings, provider, name }: Model): CalledModel => ({ ...settings, provider, name })

/** To find a model may take its provider's list, which can fail for a moment like any request. */
export async function findModel({ run, signal }: Step, settings: ModelSettings | undefined): Promise<Model> {
  for (let retries = 0; ; retries++) {
    try {
      return await run.resolveModel(settings)
    } catch (error) {
      if (!(error instanceof ModelError && error.retryable) || retries >= MAX_RETRIES) throw error
      await sleep(backOffMs(retries), undefined, { signal })
    }
  }
}

function streamTo({ run }: Step, call: ModelSpan, type: TextDelta['type']): (text: string) => void {
  let offset = 0
  return (text) => {
    run.onDelta({ type, spanId: call.id, attempt: call.retries.length, offset, text })
    offset += text.length
  }
}

/** Ends a call with another run's response, which has been through the same guardrails. */
function reuse({ run }: Step, call: ModelSpan, { key, cost, response }: KeptStep, history: Message[]): void {
  const { notes, message, ...rest } = response as KeptResponse
  if (notes) run.journal.record('guardrail.checked', call.id, { notes })
  run.journal.record('model.completed', call.id, {
    ...rest,
    message: withUniqueCallIds(message, history),
    usage: noUsage(),
    // The run's limit on tokens must end it where it would end a run that reused nothing.
    estimatedTokens: cost.charges.reduce((sum, { usage }) => sum + totalTokens(usage), 0),
    key,
    reused: cost,
  })
}

async function attempt(step: Step, call: ModelSpan, model: Model, memory: Turn[]): Promise<void> {
  const { run, signal } = step
  await run.journal.stored()
  signal.throwIfAborted()
  const request = modelRequestOf(run.state, call, memory)
  const history = [...memory.flat(), ...request.messages]
  const key = run.earlier && keyOfRequest(model, request, run.project.guardrails)
  const kept = run.earlier?.take(key)
  if (kept) return reuse(step, call, kept, history)
  // A summary is no answer, and is made of what has been checked.
  const guard = call.purpose ? undefined : run.guard
  const listeners = {
    // Where a tool must be called, text is never the answer, and may well be made up.
    onText: call.toolChoice ? () => {} : streamTo(step, call, 'model.delta'),
    onReasoning: streamTo(step, call, 'reasoning.delta'),
  }
  const { flush, ...streams }: Streams = guard ? await guardStreams(guard, listeners) : listeners
  const masker = await guard?.masker('output')
  const response = await model.generate(request, { signal, ...streams, files: fileReader(run, signal) })
  signal.throwIfAborted()
  const again = askAgainPlan(response, call, (text) => masker?.text(text) ?? text)
  if (again) return run.journal.record('model.retried', call.id, again)
  // Words that lead to a call are not sent again with the answer.
  flush?.()
  const { finishReason, usage, adaptations } = response
  const written = withUniqueCallIds(response.message, history)
  const estimatedTokens =
    model.simulated || totalTokens(usage) > 0 ? undefined : estimateRequestTokens(request) + estimateTokens(written)
  const guarded = guard ? await guardResponse({ ...step, spanId: call.id }, guard, written) : { message: written }
  run.journal.record('model.completed', call.id, { ...guarded, finishReason, usage, estimatedTokens, adaptations, key })
}

/** The model that takes over from one that has failed, or the failure that ends the call. */
async function afterFailure(model: Model, error: Failure): Promise<Model | Failure> {
  try {
    return (await model.fallback?.()) ?? error
  } catch (cause) {
    if (!(cause instanceof BatonError)) throw cause
    return { ...error, message: `${error.message} Its fallback could not be used: ${cause.message}` }
  }
}

/** Asks a model, and then its fallbacks, until the call has completed or failed. Each attempt shows in the log. */
export async function makeAttempts(step: Invocation, call: ModelSpan, first: Model, memory: Turn[]): Promise<void> {
  const { run, signal } = step
  let model = first
  while (!hasEnded(call.status)) {
    try {
      await attempt(step, call, model, memory)
    } catch (thrown) {
      signal.throwIfAborted()
      if (!(thrown instanceof ModelError)) throw thrown
      // A server's error may quote what the model wrote.
      if (run.guard) thrown.message = (await run.guard.masker('output')).text(thrown.message)
      const plan = retryPlan(thrown, call, model.fallback !== undefined)
      if (plan) {
        const retry = await withReading(step, call, plan)
        signal.throwIfAborted()
        run.journal.record('model.retried', call.id, retry)
        await sleep(plan.delayMs, undefined, { signal })
        continue
      }
      const error = { code: thrown.code, message: thrown.message }
      const next = await afterFailure(model, error)
      signal.throwIfAborted()
      if ('code' in next) return run.journal.record('model.failed', call.id, { error: next })
      model = next
      run.journal.record('model.retried', call.id, { error, delayMs: 0, model: calledModel(model) })
    }
  }
}
