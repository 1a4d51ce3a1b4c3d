import { isRecord, isTooDeep, parseJson, type ToolCall, writeJson } from '@baton/spec'
import JSON5 from 'json5'
import { sealToken, unseal } from '../../sealed-numbers.ts'

/** What opens a call in the formats of Hermes and Qwen, Mistral, Llama and Granite. */
export const CALL_MARKS = [
  '<tool_call>',
  '<tool_calls>',
  '[TOOL_CALLS]',
  '<|python_tag|>',
  '<function=',
  '<|tool_call|>',
]

const BETWEEN_CALLS = /<\/?tool_calls?>|\[TOOL_CALLS\]|<\|python_tag\|>|<\|tool_call\|>|<\/function>|(?=<function=)/
/** In one response. More are a model that repeats itself. */
const MAX_CALLS = 256
const CALL_KEYS = new Set(['name', 'arguments', 'parameters', 'type', 'id'])

const call = (name: string, args: unknown): ToolCall => ({
  type: 'call',
  id: '',
  name,
  arguments: typeof args === 'string' ? args.trim() || '{}' : writeJson(args ?? {}),
  asText: true,
})

const LOOSE_TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"?|'[^'\\]*(?:\\.[^'\\]*)*'?|-?[\w.][\w.+-]*/gs

/** Small models also write single quotes and trailing commas. */
function parseLoosely(text: string): unknown {
  try {
    const value: unknown = parseJson(text) ?? unseal(JSON5.parse(text.replace(LOOSE_TOKEN, sealToken)))
    return isTooDeep(value) ? undefined : value
  } catch {
    return undefined
  }
}

/** Undefined unless the value is a call or a list of calls, and nothing more. */
export function callsInValue(value: unknown): ToolCall[] | undefined {
  const calls = [value].flat().map((item) => {
    const one = isRecord(item) && isRecord(item.function) ? item.function : item
    const isCall = isRecord(one) && typeof one.name === 'string' && Object.keys(one).every((key) => CALL_KEYS.has(key))
    return isCall ? call(one.name as string, one.arguments ?? one.parameters) : undefined
  })
  return calls.length > 0 && calls.every((one) => one !== undefined) ? calls : undefined
}

/** One value, or several in a row. What follows the last call is dropped: it guesses at the result. */
export function callsInJson(text: string): ToolCall[] | undefined {
  const whole = parseLoosely(text)
  if (whole !== undefined) return callsInValue(whole)
  const calls: ToolCall[] = []
  for (const stretch of text.split(/(?<=\})(?:\n|; ?(?=\{))/, MAX_CALLS)) {
    const more = callsInValue(parseLoosely(stretch))
    // A broken call among them must not go unnoticed.
    if (!more) return calls.length > 0 && !stretch.trimStart().startsWith('{') ? calls : undefined
    calls.push(...more)
  }
  return calls
}

/** Values in tags are all text. The engine reads them by the tool's types. */
function taggedArguments(body: string): object | undefined {
  const pairs = body
    .split(/<parameter=|<arg_key>/)
    .slice(1)
    .map((pair) => {
      const [, key = '', value = ''] = /^([^<>]*)(?:>|<\/arg_key>\s*<arg_value>)\n?(.*)/s.exec(pair) ?? []
      return [key.trim(), value.split(/\n?<\/(?:parameter|arg_value)>/)[0]]
    })
  return pairs.length > 0 ? Object.fromEntries(pairs) : undefined
}

function callsInBlock(block: string): ToolCall[] {
  const body = block.replace(/^```\w*|```$/g, '').trim()
  const named = /^(?:<function=([^>]+)>|([\w.-]+)\s*(?:\[ARGS\]|(?=<arg_key>|\{)))(.*)/s.exec(body)
  if (named) return [call(named[1] ?? named[2] ?? '', taggedArguments(named[3] ?? '') ?? named[3])]
  // What cannot be read is still a call, which the model is then told is broken.
  return (
    callsInJson(body) ?? [
      call(/"name"\s*:\s*"([^"]*)"/.exec(body)?.[1] ?? /^[\w.-]*/.exec(body)?.[0] ?? '', brokenArguments(body)),
    ]
  )
}

/** A call that is whole but has its arguments beside its name is broken too: they must not run as they stand. */
const brokenArguments = (body: string) =>
  /^[\w.-]+$/.test(body) ? '' : `Not a call with "name" and "arguments": ${body}`

/** The calls in a text that begins with one of the marks. Prose after a closed call is dropped: it guesses at the result. */
export function readMarkedCalls(markup: string): ToolCall[] {
  const closed = markup.split(/<\/tool_calls?>/).flatMap((stretch) => {
    const starts = CALL_MARKS.map((mark) => stretch.indexOf(mark)).filter((at) => at >= 0)
    return starts.length > 0 ? stretch.slice(Math.min(...starts)) : []
  })
  const blocks = closed.flatMap((stretch) => stretch.split(BETWEEN_CALLS)).flatMap((block) => block.trim() || [])
  return blocks.slice(0, MAX_CALLS).flatMap(callsInBlock)
}
