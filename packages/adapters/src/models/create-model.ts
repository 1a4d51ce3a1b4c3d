import type { Model, ModelCall, ModelResponse } from '@baton/engine'
import { type AssistantPart, apiOf, type ModelRequest, OPENAI_MAX_TOOLS } from '@baton/spec'
import type { OutboundClient } from '../outbound/outbound-client.ts'
import type { NamedModelSettings, Sending } from './apis/api.ts'
import { loadApi } from './apis/load-api.ts'
import { historyFor } from './history-for.ts'
import type { Provider } from './provider.ts'
import { sendableParameters } from './schemas/sendable-parameters.ts'
import { Lessons, sendAdapted } from './send-adapted.ts'
import { CallQueue } from './traffic/call-queue.ts'
import { exchange } from './transport/exchange.ts'
import { faults } from './transport/faults.ts'
import { providerError } from './transport/provider-error.ts'
import { withCallsAsText } from './written/calls-as-text.ts'
import { asJsonStep, fromJsonStep } from './written/json-step.ts'
import { guardedStream, writtenParts } from './written/written-parts.ts'

/** A reasoning model, or a local one reading a long prompt, can be silent for minutes. */
const SILENCE_MS = 5 * 60_000

const NOTES = {
  jsonStep: 'The tool call was asked for as constrained JSON, since the server does not enforce one.',
  textCalls: 'The model wrote its tool calls as text, and Baton read them from there.',
}

/** What this process has come to know of one model at one provider. */
export class ModelState {
  readonly lessons = new Lessons()
  readonly queue = new CallQueue()
  /** The server does not parse its calls, so its chat template may well drop them from the history. */
  writesCalls = false
  /** It has answered where it had to call a tool. */
  needsJsonSteps = false
  beginsInReasoning = false
}

export interface ModelOptions {
  provider: Provider
  settings: NamedModelSettings
  outbound: OutboundClient
  state?: ModelState
  silenceMs?: number
}

/** The request in a form that any API takes, whichever models have written in its history. */
function sendable(provider: Provider, state: ModelState, request: ModelRequest): ModelRequest {
  const { tools, answerType } = request
  if (['openai', 'azure'].includes(provider.preset) && tools.length > OPENAI_MAX_TOOLS) {
    throw providerError(provider, faults.tooManyTools(tools.length, OPENAI_MAX_TOOLS))
  }
  const wroteIt = request.messages.some((message) => message.role === 'assistant' && message.provider === provider.name)
  return {
    ...request,
    messages: withCallsAsText(request.messages, ({ asText }) => state.writesCalls || (wroteIt && asText === true)),
    tools: tools.map((tool) => ({ ...tool, parameters: sendableParameters(tool.parameters) })),
    // Beside tools, a response format makes many servers answer at once instead of calling them.
    answerType: answerType?.type === 'object' && tools.length === 0 ? answerType : undefined,
  }
}

const callsIn = (parts: AssistantPart[]) => parts.filter((part) => part.type === 'call')

async function generate(
  options: ModelOptions,
  state: ModelState,
  request: ModelRequest,
  call: ModelCall,
): Promise<ModelResponse> {
  const { provider, settings, outbound, silenceMs = SILENCE_MS } = options
  const author = { provider: provider.name, model: settings.name }

  async function send(sending: Sending) {
    const { api } = sending
    const messages = historyFor({ ...author, api }, sending.request.messages)
    const stream = guardedStream(call, request, state.beginsInReasoning)
    const callApi = await loadApi[api]()
    const response = await exchange(
      { provider, api, outbound, silenceMs, signal: call.signal, model: settings.name },
      (line) => callApi({ ...sending, request: { ...sending.request, messages } }, line, stream.call),
    )
    stream.end()
    return response
  }

  const isJsonStep = request.toolChoice !== undefined && state.needsJsonSteps
  const plain = sendable(provider, state, request)
  const sending = {
    provider,
    api: apiOf(provider),
    settings,
    request: isJsonStep ? asJsonStep(plain) : plain,
    variants: [],
  }
  const { api, finishReason, usage, notes = [], ...response } = await sendAdapted(sending, state.lessons, send)

  const written = writtenParts(response.parts, request)
  const wroteCalls = callsIn(written.parts).some(({ asText }) => asText)
  const parts = isJsonStep ? fromJsonStep(written.parts) : written.parts
  state.beginsInReasoning = written.beganInReasoning
  if (wroteCalls) state.writesCalls = state.needsJsonSteps = true
  // The engine asks again, and this way has just failed, so the other gets its turn.
  if (request.toolChoice && finishReason === 'stop' && callsIn(parts).length === 0) state.needsJsonSteps = !isJsonStep

  const adaptations = [...notes, ...(wroteCalls ? [NOTES.textCalls] : isJsonStep ? [NOTES.jsonStep] : [])]
  return {
    message: { role: 'assistant', ...author, api, parts },
    finishReason,
    usage,
    ...(adaptations.length > 0 && { adaptations }),
  }
}

/** One model at one provider, in whichever API that speaks. */
export function createModel(options: ModelOptions): Model {
  const { provider, settings, state = new ModelState() } = options
  return {
    provider: provider.name,
    name: settings.name,
    settings,
    simulated: false,
    generate: (request, call) => state.queue.run(() => generate(options, state, request, call), call.signal),
  }
}
