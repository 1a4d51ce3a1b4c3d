import type { Compaction, EventFields, ModelSpan } from '@baton/spec'
import { CONTEXT_OVERFLOW, type ModelError } from './model-error.ts'

const MAX_RETRIES = 3
const FIRST_DELAY_MS = 500
const MAX_RETRY_AFTER_MS = 120_000

/** There is only one more try and the size of the context is unknown, so this is small enough for a local model. */
const COMPACTION: Compaction = { memoryChars: 4_000, toolResultChars: 2_000 }

export const INTERRUPTED = { code: 'interrupted', message: 'Baton stopped before the model had answered.' }

/** How to try a failed model call again, or undefined if it should fail. */
export function retryPlan(error: ModelError, call: ModelSpan): EventFields['model.retried'] | undefined {
  const failure = { code: error.code, message: error.message }
  if (error.code === CONTEXT_OVERFLOW) {
    return call.compaction ? undefined : { error: failure, delayMs: 0, compaction: COMPACTION }
  }
  const retries = call.retries.filter((retry) => !retry.compaction && retry.error.code !== INTERRUPTED.code).length
  if (!error.retryable || retries >= MAX_RETRIES || (error.retryAfterMs ?? 0) > MAX_RETRY_AFTER_MS) return undefined
  const backOffMs = Math.round(FIRST_DELAY_MS * 2 ** retries * (0.75 + Math.random() / 2))
  return { error: failure, delayMs: error.retryAfterMs ?? backOffMs }
}
