import type { Model, ModelCall, ModelResponse } from '@baton/engine'
import {
  addUsage,
  apiOf,
  type ModelRequest,
  OPENAI_MAX_TOOLS,
  providerPresets,
  reasoningOf,
  textOf,
  toolCallsOf,
} from '@baton/spec'
import type { OutboundClient } from '../outbound/outbound-client.ts'
import type { NamedModelSettings, Sending } from './apis/api.ts'
import { llamaCppParsesCalls } from './apis/chat/parses-calls.ts'
import { loadApi } from './apis/load-api.ts'
import { FileHabits } from './files/file-habits.ts'
import { historyFor } from './history-for.ts'
import type { Provider } from './provider.ts'
import { sendableParameters } from './schemas/sendable-parameters.ts'
import { Lessons, sendAdapted } from './send-adapted.ts'
import { CallQueue } from './traffic/call-queue.ts'
import { exchange } from './transport/exchange.ts'
import { faults } from './transport/faults.ts'
import { providerError } from './transport/provider-error.ts'
import { CallingHabits } from './written/calling-habits.ts'
import { guardedStream, writtenParts } from './written/written-parts.ts'

/** A reasoning model, or a local one reading a long prompt, can be silent for minutes. */
const SILENCE_MS = 5 * 60_000

/** A guess until the first response. If it is wrong, that one response is not streamed. */
const OPENS_ITS_REASONING = /thinking|\br1\b|qwq/i

const WITHOUT_REASONING = 'The model stopped inside its reasoning, so it was asked again with reasoning turned off.'

/** What this process has come to know of one model at one provider. */
export class ModelState {
  readonly lessons = new Lessons()
  readonly habits = new CallingHabits()
  readonly files = new FileHabits()
  readonly queue = new CallQueue()
  /** Whether its chat template opens the block of reasoning, so that a response only closes it. */
  beginsInReasoning: boolean | undefined
}

export interface ModelOptions {
  provider: Provider
  settings: NamedModelSettings
  outbound: OutboundClient
  state?: ModelState
  silenceMs?: number
}

/** The request in a form that any API takes. */
function sendable(provider: Provider, request: ModelRequest): ModelRequest {
  const { tools, answerType } = request
  if (['openai', 'azure'].includes(provider.preset) && tools.length > OPENAI_MAX_TOOLS) {
    throw providerError(provider, faults.tooManyTools(tools.length, OPENAI_MAX_TOOLS))
  }
  return {
    ...request,
    tools: tools.map((tool) => ({ ...tool, parameters: sendableParameters(tool.parameters) })),
    // Beside tools, a response format makes many servers answer at once instead of calling them.
    answerType: answerType?.type === 'object' && tools.length === 0 ? answerType : undefined,
  }
}

const mayReason = ({ reasoning }: NamedModelSettings) => reasoning !== 'none'

/** A small model may write its answer as reasoning and stop. Asked the same way again, it tends to do the same. */
const hasOnlyReasoned = ({ message, finishReason }: ModelResponse) =>
  finishReason === 'stop' && reasoningOf(message) !== '' && !textOf(message).trim() && toolCallsOf(message).length === 0

function generate(options: ModelOptions, state: ModelState, original: ModelRequest, call: ModelCall) {
  const { provider, settings, outbound, silenceMs = SILENCE_MS } = options
  const author = { provider: provider.name, model: settings.name }
  const line = { provider, outbound, signal: call.signal, model: settings.name }
  let isLlamaCpp = false

  async function send(sending: Sending, listener: ModelCall) {
    const { api } = sending
    const request = { ...sending.request, messages: historyFor({ ...author, api }, sending.request.messages) }
    const expectsReasoning =
      mayReason(sending.settings) && (state.beginsInReasoning ?? OPENS_ITS_REASONING.test(settings.name))
    const stream = guardedStream(listener, original, expectsReasoning)
    const callApi = await loadApi[api]()
    const response = await exchange({ ...line, api, silenceMs }, (wire) =>
      callApi({ ...sending, request }, wire, stream.call),
    )
    stream.end()
    return response
  }

  async function askOnce(
    request: ModelRequest,
    chosen: NamedModelSettings,
    listener: ModelCall,
  ): Promise<ModelResponse> {
    const sending = { provider, api: apiOf(provider), settings: chosen, request, variants: [] }
    const response = await state.files.send({ line, request: original, reader: call.files }, (withFiles) =>
      sendAdapted(sending, state.lessons, async (adapted) => send(await withFiles(adapted), listener)),
    )
    const { api, finishReason, usage, notes = [] } = response
    const { parts, beganInReasoning } = writtenParts(response.parts, original)
    // Only a free answer that has ended shows that a model does not begin so.
    const isTelling =
      mayReason(chosen) && !request.answerType && finishReason === 'stop' && parts.some(({ type }) => type === 'text')
    if (beganInReasoning || isTelling) state.beginsInReasoning = beganInReasoning
    isLlamaCpp = response.isFromLlamaCpp === true
    return {
      message: { role: 'assistant', ...author, api, parts },
      finishReason,
      usage,
      ...(notes.length > 0 && { adaptations: notes }),
    }
  }

  async function ask(request: ModelRequest, { isStep }: { isStep: boolean }): Promise<ModelResponse> {
    const listener = isStep ? { ...call, onText() {} } : call
    if (providerPresets[provider.preset].needsKey) return askOnce(request, settings, listener)

    // A choice of tools gains nothing from chance, and the servers of open models sample at about 0.8 by default.
    const chosen = isStep ? { ...settings, temperature: settings.temperature ?? 0 } : settings
    const response = await askOnce(request, chosen, listener)
    if (!mayReason(chosen) || !hasOnlyReasoned(response)) return response
    const again = await askOnce(request, { ...chosen, reasoning: 'none' }, listener)
    const thought = { type: 'reasoning', text: reasoningOf(response.message) } as const
    return {
      ...again,
      message: { ...again.message, parts: [thought, ...again.message.parts] },
      usage: addUsage({ ...response.usage }, again.usage),
      adaptations: [...(again.adaptations ?? []), WITHOUT_REASONING],
    }
  }

  const parsesCalls = async () => (isLlamaCpp ? llamaCppParsesCalls(line) : undefined)
  return state.habits.generate(sendable(provider, original), { ask, parsesCalls })
}

/** One model at one provider, in whichever API that speaks. */
export function createModel(options: ModelOptions): Model {
  const { provider, settings, state = new ModelState() } = options
  return {
    provider: provider.name,
    name: settings.name,
    settings,
    simulated: false,
    address: provider.baseUrl,
    generate: (request, call) => state.queue.run(() => generate(options, state, request, call), call.signal),
  }
}
