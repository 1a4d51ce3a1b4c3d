import { readJson, writeJson } from '../json/json.ts'
import { isTooDeep, LIMITS } from '../limits.ts'
import { isRecord } from '../own.ts'
import { chainOf, originOf } from './chain.ts'
import { compact, withLatestFiles } from './compact.ts'
import { factMessages, withoutCallsOf } from './customer-facts.ts'
import { describeUnanswered } from './effects.ts'
import type { Compaction } from './events.ts'
import { describeAside } from './handover.ts'
import {
  type AssistantMessage,
  assistantMessage,
  type FilePart,
  type Message,
  type ModelRequest,
  mapToolCalls,
  type ToolCall,
  type Turn,
  textParts,
  toolCallsOf,
  userMessage,
} from './messages.ts'
import type { RunFile } from './run-files.ts'
import {
  type AgentSpan,
  hasEnded,
  type ModelSpan,
  modelCallsOf,
  type RunState,
  spanOfKind,
  type ToolSpan,
} from './run-state.ts'
import { shorten } from './shorten.ts'
import { approvalSpanId, ROOT_SPAN_ID, subAgentSpanId, toolSpanId } from './span-ids.ts'
import { summaryRequest } from './summary-request.ts'

/** A call's arguments as an object, or undefined if the model did not write one. */
export function parseArguments(call: Pick<ToolCall, 'arguments'>): Record<string, unknown> | undefined {
  try {
    const parsed: unknown = readJson(call.arguments.trim() || '{}')
    return isRecord(parsed) && !isTooDeep(parsed) ? parsed : undefined
  } catch {
    return undefined
  }
}

export const valueAsText = (value: unknown): string => (typeof value === 'string' ? value : writeJson(value))

/** A provider's address is for the trace. A calling model might repeat it to a customer. */
const PROVIDER_URL = /(?<=The provider "[^"]{1,200}") \(\S+\)/g

const CUT_NOTICE_CHARS = 100

function toolResultText(state: RunState, tool: ToolSpan): string {
  // A call that has not ended has no output.
  const { error, output = '' } = tool
  const result = error ? `Error: ${error.message.replace(PROVIDER_URL, '')}` : valueAsText(output)
  const edited = spanOfKind(state, 'approval', approvalSpanId(tool.id))?.decision?.arguments
  const changed = edited === undefined ? '' : `[The approver changed the arguments to ${writeJson(edited)}]\n`
  const unsaved = tool.setFault ? `[No variable was changed. ${tool.setFault}]\n` : ''
  const room = LIMITS.toolResultCharsForModel
  // A long note must not crowd out the result.
  const noteRoom = Math.max(room / 2, room - result.length - CUT_NOTICE_CHARS)
  const note = tool.note ? `${shorten(tool.note, noteRoom)}\n\n` : ''
  return shorten(changed + unsaved + note + result, room)
}

/** A result may have megabytes, and is part of each later request of its agent. */
const resultTexts = new WeakMap<ToolSpan, string>()

function cachedResultText(state: RunState, tool: ToolSpan): string {
  const text = resultTexts.get(tool) ?? toolResultText(state, tool)
  if (hasEnded(tool.status)) resultTexts.set(tool, text)
  return text
}

/** A model need not read what it has just written or has as the result, nor all that a specialist has gathered. */
function fileParts(state: RunState, { id, output, files = [] }: ToolSpan): FilePart[] {
  const isDelegation = state.spans.has(subAgentSpanId(id))
  const isResult = ({ mediaType }: RunFile) => typeof output === 'string' && mediaType.startsWith('text/')
  return files.map((file) => ({
    type: 'file',
    file,
    ...((isDelegation || file.isOffered || isResult(file)) && { isNamedOnly: true }),
  }))
}

/** Servers refuse a history in which a call's arguments are not a JSON object. The call's result quotes what was wrong. */
function withValidArguments(message: AssistantMessage): AssistantMessage {
  const isValid = (call: ToolCall) => call.arguments.trim() && parseArguments(call)
  return mapToolCalls(message, (call) => (isValid(call) ? call : { ...call, arguments: '{}' }))
}

const resultMessage = (state: RunState, tool: ToolSpan, callId: string): Message => ({
  role: 'tool',
  callId,
  parts: [...textParts(cachedResultText(state, tool)), ...fileParts(state, tool)],
})

const SHOWN_STEP = 'step_'

/** Whether no model has had a turn since the user's last message. */
export const opensMessage = (messages: Message[]): boolean =>
  messages
    .slice(messages.findLastIndex(({ role }) => role === 'user') + 1)
    .every((message) =>
      (message.role === 'tool' ? message.callId : toolCallsOf(message)[0]?.id)?.startsWith(SHOWN_STEP),
    )

/** The before steps that an agent's model reads, as calls of its own. Their results are then data, as any tool's are. */
function shownSteps(state: RunState, agent: AgentSpan): Message[] {
  const steps = agent.childIds.flatMap((id) => spanOfKind(state, 'tool', id) ?? []).filter(({ isShown }) => isShown)
  if (steps.length === 0) return []
  const idOf = ({ id }: ToolSpan) => SHOWN_STEP + id.replaceAll('.', '_')
  const calls = steps.map((step): ToolCall => ({ type: 'call', id: idOf(step), name: step.name, arguments: '{}' }))
  return [{ role: 'assistant', parts: calls }, ...steps.map((step) => resultMessage(state, step, idOf(step)))]
}

/** What one model call added to the conversation: its message, then the results of its calls or a request to repair. */
function exchange(state: RunState, agent: AgentSpan, { message, feedback }: ModelSpan, iteration: number): Message[] {
  if (!message) return []
  if (feedback) return [message, userMessage(feedback)]
  const results = toolCallsOf(message).flatMap((call, index): Message[] => {
    const tool = spanOfKind(state, 'tool', toolSpanId(agent.id, iteration, index))
    return tool ? [resultMessage(state, tool, call.id)] : []
  })
  return [withValidArguments(message), ...results]
}

/** Each model call of an invocation with its messages, through all its hand-offs. Facts and before steps come with no call. */
function* exchangesOf(
  state: RunState,
  agent: AgentSpan,
  facts: string[] = [],
): Generator<[ModelSpan | undefined, Message[]]> {
  const chain = chainOf(state, agent)
  const informed = facts.length > 0 && chain.find(({ factTools }) => factTools)
  for (const member of chain) {
    if (member === informed) yield [undefined, factMessages(`${SHOWN_STEP}facts`, facts)]
    yield [undefined, shownSteps(state, member)]
    for (const [index, call] of modelCallsOf(state, member).entries())
      yield [call, exchange(state, member, call, index + 1)]
  }
}

/** The earlier messages that the run's caller sent along. They are the top agent's alone. */
const historyOf = (state: RunState, agent: AgentSpan): Message[] =>
  agent.id === ROOT_SPAN_ID
    ? state.history.map(({ role, text, files }) =>
        role === 'user' ? userMessage(text, files) : assistantMessage(text),
      )
    : []

function taskOf({ task, files, aside, unanswered, agentId }: AgentSpan): Message {
  const before = aside ? describeAside(aside) : ''
  const after = unanswered ? `\n\n[${describeUnanswered(unanswered, agentId)}]` : ''
  return userMessage(before + task + after, files)
}

/** A list of messages cut before each of the user's. */
function inTurns(messages: Message[]): Turn[] {
  const turns: Turn[] = []
  for (const message of messages) {
    if (message.role === 'user' || turns.length === 0) turns.push([])
    turns.at(-1)?.push(message)
  }
  return turns
}

/** The turn that an agent remembers of an invocation that ended in `answer`. Before steps, facts on the customer and answers that needed repair are left out. */
export function turnOf(state: RunState, agent: AgentSpan, answer: unknown): Turn {
  const exchanges = [...exchangesOf(state, agent)].flatMap(([call, messages]) =>
    !call || call.feedback ? [] : withoutCallsOf(spanOfKind(state, 'agent', call.parentId)?.factTools ?? [], messages),
  )
  // A sequence that took over made no model call of its own.
  if (exchanges.at(-1)?.role !== 'assistant') exchanges.push(assistantMessage(valueAsText(answer)))
  return [...historyOf(state, agent), taskOf(agent), ...exchanges]
}

function systemOf({ system, retries }: ModelSpan): string {
  const reminder = retries.findLast((retry) => retry.reminder)?.reminder
  return reminder ? `${system}\n\n${reminder}` : system
}

/** The messages of `call`, or with none, of the next call of the invocation that began at `agent`. */
export function messagesFor(
  state: RunState,
  agent: AgentSpan,
  recalled: Turn[],
  compaction?: Compaction,
  call?: ModelSpan,
): Message[] {
  const memory = [...recalled.slice(agent.overflowTurns), ...inTurns(historyOf(state, agent))]
  const current = withLatestFiles([taskOf(agent)])
  for (const [earlier, messages] of exchangesOf(state, agent, (call ?? state.remembered)?.facts)) {
    if (call && earlier === call) break
    current.push(...messages)
  }
  return compaction ? compact(memory, current, compaction) : [...withLatestFiles(memory.flat()), ...current]
}

/**
 * The request of a model call's latest attempt. The engine sends this and the trace shows it, so the two cannot differ.
 * `recalled` holds the turns in the `memory` range of the agent span where its invocation began.
 */
export function modelRequestOf(state: RunState, call: ModelSpan, recalled: Turn[]): ModelRequest {
  const caller = spanOfKind(state, 'agent', call.parentId)
  if (!caller) throw new Error(`The model call ${call.id} has no agent span.`)
  const agent = originOf(state, caller)
  const { overflowTurns = 0 } = agent
  if (call.purpose === 'summary') {
    const overflow = recalled.slice(0, overflowTurns).slice(call.compaction ? -1 : 0)
    return { system: call.system, messages: [summaryRequest(agent.summary, overflow)], tools: [] }
  }
  return {
    system: systemOf(call),
    messages: messagesFor(state, agent, recalled, call.compaction, call),
    tools: call.tools,
    answerType: agent.answerType,
    toolChoice: call.toolChoice,
  }
}

/** What a call's request adds to that of its agent's previous call, the span `after`. Undefined for an agent's first. */
export function requestAdditionsOf(state: RunState, call: ModelSpan) {
  const agent = spanOfKind(state, 'agent', call.parentId)
  const calls = agent ? modelCallsOf(state, agent) : []
  const iteration = calls.indexOf(call)
  const previous = calls[iteration - 1]
  if (!agent || !previous) return undefined
  const system = systemOf(call)
  return {
    after: previous.id,
    system: system === systemOf(previous) ? undefined : system,
    messages: exchange(state, agent, previous, iteration),
    tools: call.tools === previous.tools ? undefined : call.tools,
    compaction: call.compaction,
  }
}
