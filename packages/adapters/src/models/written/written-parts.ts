import type { ModelCall } from '@baton/engine'
import {
  type AssistantPart,
  checkValue,
  type ModelRequest,
  parseJson,
  type ToolCall,
  textOf,
  textParts,
} from '@baton/spec'
import { beginsInReasoning, ContentReader } from './content-reader.ts'
import { callsInJson, readMarkedCalls } from './read-calls.ts'

const FENCED = /^```\w*\n(.*)```$/s
/** How an answer starts that may turn out to be a call with no marks around it. */
const MAY_BE_CALL =
  /^\s*(```\w*\s*)?(\[\s*)?(\{\s*["'](name|type|function|id|arguments|parameters|calls)["']|<tool_call)/
const UNDECIDED = /^\s*(`{1,3}\w*\s*)?(\[\s*)?(\{\s*["']?\w*|<\w*)?$/
const MAY_HOLD_MARKS = /[<[]/
const MAX_UNDECIDED_CHARS = 200

/** Whoever asks for JSON, or how a call is written, gets that as an answer. */
const asksFor = (words: RegExp, { messages }: ModelRequest) =>
  words.test(textOf(messages.findLast(({ role }) => role === 'user')))

export const isOffered = ({ name }: ToolCall, { tools }: ModelRequest): boolean =>
  tools.some((tool) => tool.name === name)

/** A whole answer that is nothing but calls of tools on offer, as Llama and Qwen Coder write them. */
function unmarkedCalls(text: string, request: ModelRequest): ToolCall[] | undefined {
  if (!MAY_BE_CALL.test(text) || asksFor(/json|tool.?call/i, request)) return undefined
  const body = (FENCED.exec(text.trim())?.[1] ?? text).trim()
  const value = parseJson(body)
  const isAnswer = request.answerType && value !== undefined && !checkValue(request.answerType, value)
  const calls = body.startsWith('<') ? readMarkedCalls(body) : isAnswer ? undefined : callsInJson(body)
  return calls?.length && calls.every((call) => isOffered(call, request)) ? calls : undefined
}

/** Passes text on as it comes, except while all of it so far may be a call. */
function unlessCall(onText: ModelCall['onText']): ModelCall['onText'] {
  let state: 'undecided' | 'call' | 'answer' = 'undecided'
  let held = ''
  return (piece) => {
    if (state === 'answer') return onText(piece)
    if (state === 'call') return
    held += piece
    if (MAY_BE_CALL.test(held)) state = 'call'
    else if (held.length > MAX_UNDECIDED_CHARS || !UNDECIDED.test(held)) {
      state = 'answer'
      onText(held)
    }
  }
}

/** Stands between an API and whoever hears its stream, and keeps written reasoning and calls out of the text. */
export function guardedStream(call: ModelCall, request: ModelRequest, expectsReasoning: boolean) {
  const onText = request.tools.length > 0 ? unlessCall(call.onText) : call.onText
  const reader = new ContentReader({ onText, onReasoning: call.onReasoning }, expectsReasoning)
  const onReasoning = (piece: string) => {
    reader.expectNoReasoning()
    call.onReasoning(piece)
  }
  return { call: { ...call, onText: (piece: string) => reader.add(piece), onReasoning }, end: () => reader.end() }
}

const UNHEARD = { onText() {}, onReasoning() {} }

/** A response's parts, with the reasoning and the calls that the model wrote into its text as parts of their own. */
export function writtenParts(
  parts: AssistantPart[],
  request: ModelRequest,
): { parts: AssistantPart[]; beganInReasoning: boolean } {
  const written = textOf({ role: 'assistant', parts })
  if (!MAY_HOLD_MARKS.test(written) && !MAY_BE_CALL.test(written)) return { parts, beganInReasoning: false }
  const beganInReasoning = beginsInReasoning(written)
  const reader = new ContentReader(UNHEARD, beganInReasoning)
  reader.add(written)
  let { text, reasoning, markup } = reader.end()
  const marked = readMarkedCalls(markup)
  if (asksFor(/tool.?call/i, request) && !marked.some((call) => isOffered(call, request)))
    [text, markup] = [text + markup, '']
  const hasCalls = parts.some(({ type }) => type === 'call')
  const unmarked = markup || hasCalls ? undefined : unmarkedCalls(text, request)
  if (text === written && !unmarked) return { parts, beganInReasoning }

  // A server that has parsed the calls may leave their markup in the text too.
  const calls = hasCalls ? parts.filter(({ type }) => type === 'call') : (unmarked ?? (markup ? marked : []))
  const thought: AssistantPart[] = reasoning.trim() ? [{ type: 'reasoning', text: reasoning.trim() }] : []
  const said = textParts(unmarked ? '' : markup ? text.trim() : text)
  return {
    parts: [...parts.filter(({ type }) => type === 'reasoning'), ...thought, ...said, ...calls],
    beganInReasoning,
  }
}
