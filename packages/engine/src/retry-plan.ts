import { type Compaction, type EventFields, ellipsize, type ModelSpan, textOf, toolCallsOf } from '@baton/spec'
import {
  CONTEXT_OVERFLOW,
  MAX_RETRY_AFTER_MS,
  MODEL_TIMEOUT,
  type ModelError,
  QUEUED,
  RATE_LIMIT,
} from './model-error.ts'
import type { ModelResponse } from './ports.ts'

export type Retry = EventFields['model.retried']

export const MAX_RETRIES = 3
/** The waits add up to a minute, which is the window of most rate limits. */
const MAX_RATE_LIMIT_RETRIES = 7
/** Of one call that keeps being sent to the back of a queue. */
const MAX_TURNS = { alone: 50, withFallback: 5 }
const FIRST_DELAY_MS = 500
/** With a fallback at hand, a model gets one more chance, and only a quick one. */
const MAX_DELAY_BEFORE_FALLBACK_MS = 5_000

/** There is only one more try and the size of the context is unknown, so this is small enough for a local model. */
const COMPACTION: Compaction = { memoryChars: 4_000, toolResultChars: 2_000 }

export const INTERRUPTED = { code: 'interrupted', message: 'Baton stopped before the model had answered.' }

const NOT_COUNTED = [INTERRUPTED.code, QUEUED, CONTEXT_OVERFLOW]

export const backOffMs = (retries: number): number =>
  Math.round(FIRST_DELAY_MS * 2 ** retries * (0.75 + Math.random() / 2))

/** Those of the model that is being asked now. */
const retriesOf = ({ retries }: ModelSpan): Retry[] => retries.slice(retries.findLastIndex(({ model }) => model) + 1)

/** How to try a failed attempt again on the same model, or undefined if that model has had its chances. */
export function retryPlan(error: ModelError, call: ModelSpan, hasFallback: boolean): Retry | undefined {
  const failure = { code: error.code, message: error.message }
  if (error.code === CONTEXT_OVERFLOW) {
    return call.compaction && !call.compaction.keepsLastPart
      ? undefined
      : { error: failure, delayMs: 0, compaction: COMPACTION }
  }
  const retries = retriesOf(call).filter((retry) => !retry.usage && !NOT_COUNTED.includes(retry.error.code)).length
  const delayMs = error.retryAfterMs ?? backOffMs(retries)
  if (!error.retryable || delayMs > (hasFallback ? MAX_DELAY_BEFORE_FALLBACK_MS : MAX_RETRY_AFTER_MS)) return undefined

  const patience = error.code === RATE_LIMIT ? MAX_RATE_LIMIT_RETRIES : MAX_RETRIES
  const allowed = hasFallback ? Number(error.code !== MODEL_TIMEOUT) : patience
  const mayGoOn =
    error.code === QUEUED
      ? retriesOf(call).length < MAX_TURNS[hasFallback ? 'withFallback' : 'alone']
      : retries < allowed
  return mayGoOn ? { error: failure, delayMs } : undefined
}

const USELESS = {
  'no-tool-call': {
    asks: 2,
    what: 'The model had to call a tool, and answered instead',
    reminder: 'Do not answer yet. First call the tools that this message needs.',
  },
  'empty-answer': {
    asks: 1,
    what: 'The model gave an empty answer',
    reminder: 'Your last reply was empty. Write your answer now, from all that is above.',
  },
}

/** How to ask again after a response that is of no use. Undefined if it stands, be it for good or ill. */
export function askAgainPlan(
  response: ModelResponse,
  call: ModelSpan,
  mask: (text: string) => string,
): Retry | undefined {
  const { message, finishReason, usage, voidedBy } = response
  if (voidedBy) return { error: voidedBy, delayMs: 0, usage }
  const text = textOf(message).trim()
  if (call.purpose || finishReason !== 'stop' || toolCallsOf(message).length > 0) return undefined
  if (text && !call.toolChoice) return undefined
  const code = call.toolChoice ? 'no-tool-call' : 'empty-answer'
  const { asks, what, reminder } = USELESS[code]
  if (retriesOf(call).filter(({ error }) => error.code === code).length >= asks) return undefined
  return {
    error: { code, message: text ? `${what}: ${ellipsize(mask(text), 300)}` : `${what}.` },
    delayMs: 0,
    usage,
    reminder,
  }
}
