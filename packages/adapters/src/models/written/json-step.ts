import { readAnswer } from '@baton/engine'
import {
  type AssistantPart,
  isRecord,
  type JsonSchema,
  type ModelRequest,
  type ToolCall,
  type ToolOffer,
  textOf,
} from '@baton/spec'
import { inlineReferences } from '../schemas/inline-references.ts'
import { describeTools, withCallsAsText } from './calls-as-text.ts'
import { callsInValue } from './read-calls.ts'

/** A small model may otherwise repeat a call until its context is full. */
const MAX_CALLS = 10
/** With more tools, to go through them all would take longer than the calls. */
const MAX_TOOLS_GONE_THROUGH = 20

const objectOf = (properties: Record<string, JsonSchema>): JsonSchema => ({
  type: 'object',
  properties,
  required: Object.keys(properties),
  additionalProperties: false,
})

const callType = ({ name, parameters }: ToolOffer) =>
  objectOf({ name: { type: 'string', enum: [name] }, arguments: inlineReferences(parameters) })

const NEEDED = '"needed": {"each tool": true or false}, '
const CALLS = '"calls": [{"name": "the tool", "arguments": {…}}]'

/** Asked for calls alone, a small model stops after the first, even where a message asks two things. */
const GO_THROUGH =
  'It may ask several things. Go through the tools, and say for each whether any of those things is for it. Then call each tool that is needed.'
const JUST_CALL = 'Choose the tool calls that it needs: one for each thing that it asks, and no others.'
/** It would otherwise write a few keywords. */
const FULL_TASKS = ' Write a task as a full question.'

/** The choice of tools as a request for a typed answer, which a server can enforce without knowing of tools. */
export function asJsonStep({ system, messages, tools, toolChoice }: ModelRequest): ModelRequest {
  const goesThrough = tools.length <= MAX_TOOLS_GONE_THROUGH
  const needed = objectOf(Object.fromEntries(tools.map(({ name }) => [name, { type: 'boolean' }])))
  const calls = {
    type: 'array',
    items: { anyOf: tools.map(callType) },
    minItems: toolChoice ? 1 : 0,
    maxItems: MAX_CALLS,
  }
  const takesTasks = tools.some(({ parameters: { properties } }) => isRecord(properties) && 'task' in properties)
  const how = `${goesThrough ? GO_THROUGH : JUST_CALL}${takesTasks ? FULL_TASKS : ''}`
  const task = `Do not answer the latest message yet. ${how}\nReply with only JSON: {${goesThrough ? NEEDED : ''}${CALLS}}`
  return {
    system: `${system}\n\nYou have these tools:\n${describeTools(tools)}\n\n${task}`,
    messages: withCallsAsText(messages),
    tools: [],
    answerType: objectOf(goesThrough ? { needed, calls } : { calls }),
  }
}

const ANY_STEP = { type: 'object', properties: { calls: { type: 'array' } }, required: ['calls'] }

/** The calls that a step's JSON asks for, which may be none. Undefined if the response is no such JSON. */
export function callsOfStep(parts: AssistantPart[], { toolChoice }: ModelRequest): ToolCall[] | undefined {
  const answer = readAnswer(textOf({ role: 'assistant', parts }), ANY_STEP)
  if (!('value' in answer)) return undefined
  const { needed, calls } = answer.value as { needed?: unknown; calls: unknown[] }
  // Having said that no tool is needed, a small model often fills the list all the same.
  const needsNone = !toolChoice && isRecord(needed) && !Object.values(needed).some(Boolean)
  return calls.length === 0 || needsNone ? [] : callsInValue(calls)
}
