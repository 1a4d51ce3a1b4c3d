import { CONTEXT_OVERFLOW, RATE_LIMIT } from '@baton/engine'
import { isRecord, own, writeJson } from '@baton/spec'
import { nameSetting, type Provider } from '../provider.ts'
import { baseUrlHint, FEWER_TOOLS } from './faults.ts'
import type { Fault } from './provider-error.ts'
import { retryAfterMs } from './retry-after.ts'

const MAX_REFUSAL_CHARS = 4_000
/** Servers on Pydantic quote the request after what is wrong with it, and so name every parameter. */
const ECHOED_REQUEST = /["']input\\?["']: ?[{[]/

const OVERFLOW = new RegExp(
  [
    'context_length_exceeded|maximum context length|exceeds? the context window', // OpenAI, Mistral, vLLM
    'prompt is too long|exceed context limit', // Anthropic
    'exceeds the maximum number of tokens', // Gemini
    'maximum model length|context length is only', // vLLM
    'exceed_context_size|exceeds the available context size|exceed context window|context size has been exceeded', // llama.cpp
    'exceeds the context length|longer than the context length|context length of only', // Ollama, LM Studio
    'input is too long|too many input tokens', // Bedrock
  ].join('|'),
  'i',
)
// Not "exceeded your current quota", which Gemini also says of a limit per minute.
const NO_CREDIT = /insufficient_quota|credit balance is too low/i
// The Responses API and Bedrock say so with 400.
const NO_SUCH_MODEL = /model_not_found|requested model .{0,200} does not exist|model identifier is invalid/i
const TOO_MANY_TOOLS =
  /tools'?:? (array too long|maximum number of items)|too many (tools|functions)|at most \d+ (tools|function)/i
// OpenAI's 429 for one request that is larger than a whole minute's allowance.
const OVER_ALLOWANCE = /request too large for/i
// Gemini answers a wrong key with 400.
const BAD_KEY = /invalid_api_key|api_key_invalid|api key not valid|pass a valid api key|authentication_error/i

export interface ServerReport {
  /** Missing for an error inside a response that began with 200. */
  status?: number
  body: unknown
  headers?: Headers
  /** The model that the request named, if any. */
  model?: string
}

/** Servers nest their words under `error`, `message` or `detail`, and Gemini puts it all in a list. */
function wordsOf(body: unknown): string {
  if (typeof body === 'string') return /^\s*</.test(body) ? (/<title>([^<]*)/i.exec(body)?.[1] ?? '') : body
  const report = Array.isArray(body) && isRecord(body[0]) && body[0].error ? body[0] : body
  const inner = isRecord(report) && (report.error || report.message || report.detail)
  return inner ? wordsOf(inner) : (writeJson(report ?? undefined) ?? '')
}

/** By the `type` or `code` that OpenAI and Anthropic give an error. */
const STATUS_OF_KIND = {
  invalid_request_error: 400,
  invalid_prompt: 400,
  rate_limit_error: 429,
  rate_limit_exceeded: 429,
}

/** An error inside a stream often carries the status that it would have had. */
function impliedStatus(body: unknown): number | undefined {
  if (!isRecord(body)) return undefined
  const status = [body.code, body.status].map(Number).find((code) => code >= 400 && code < 600)
  const ofKind = own(STATUS_OF_KIND, String(body.code)) ?? own(STATUS_OF_KIND, String(body.type))
  return status ?? impliedStatus(body.error) ?? ofKind
}

/** What an error from the server means for the user, and for a retry. */
export function serverFault(provider: Provider, report: ServerReport): Fault {
  const status = report.status ?? impliedStatus(report.body)
  const whole = writeJson(report.body) ?? ''
  const fault = (code: string, what: string, remedy?: string): Fault => ({
    code,
    what: report.status ? `${what} (HTTP ${report.status})` : what,
    quote: wordsOf(report.body),
    remedy,
    refusal: whole.slice(0, MAX_REFUSAL_CHARS).split(ECHOED_REQUEST)[0],
  })
  const retry = { retryable: true, retryAfterMs: retryAfterMs(report.headers, whole) }
  const key = nameSetting(provider, 'apiKey')

  if (status === 402 || NO_CREDIT.test(whole)) {
    return fault('model-quota', 'says that the account has no credit left', `Add credit there, or change ${key}.`)
  }
  if (status === 429 && !OVER_ALLOWANCE.test(whole))
    return { ...fault(RATE_LIMIT, 'is limiting requests', 'Try again shortly.'), ...retry }
  if (status === 401 || BAD_KEY.test(whole)) {
    return provider.apiKey
      ? fault('model-auth', 'refused the API key', `Check ${key}.`)
      : fault('model-auth', 'needs an API key', `Set ${key}.`)
  }
  if (status === 403) return fault('model-auth', 'refused access', `Check ${key}, and what that key may use.`)
  if (status === 413 || status === 429 || OVERFLOW.test(whole)) {
    const remedy =
      "Shorten the message, keep fewer turns in the agent's memory, or choose a model with a larger context."
    return fault(CONTEXT_OVERFLOW, 'says that the request is too long for the model', remedy)
  }
  if (TOO_MANY_TOOLS.test(whole)) return fault('too-many-tools', 'was offered more tools than it takes', FEWER_TOOLS)
  if (status === 404 || status === 405 || NO_SUCH_MODEL.test(whole)) {
    const url = baseUrlHint(provider)
    if (!report.model) return fault('model-not-found', 'has no list of models at this address', `${url}.`)
    const remedy = `${url}, and the model's name on the agent or in ${nameSetting(provider, 'model')}. If both are right, check ${nameSetting(provider, 'api')}.`
    return fault('model-not-found', `does not know this address or the model "${report.model}"`, remedy)
  }
  // Groq checks a model's call itself, and answers 400 to one that is wrong. The next may be right.
  if (whole.includes('tool_use_failed')) {
    return {
      ...fault('model-bad-response', "refused its model's tool call", 'Try again, or choose a larger model.'),
      ...retry,
    }
  }
  if (status === undefined || status === 408 || status === 409 || status >= 500) {
    return { ...fault('model-server-error', 'failed', 'Try again, or look at the state of that server.'), ...retry }
  }
  return fault('model-refused', 'refused the request', "Check the agent's model settings and the provider's API.")
}
