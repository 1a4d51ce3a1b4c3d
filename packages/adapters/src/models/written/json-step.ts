import { readAnswer } from '@baton/engine'
import { type AssistantPart, type JsonSchema, type ModelRequest, type ToolOffer, textOf } from '@baton/spec'
import { inlineReferences } from '../schemas/inline-references.ts'
import { describeTools, withCallsAsText } from './calls-as-text.ts'
import { callsInValue } from './read-calls.ts'

/** A small model may otherwise repeat a call until its context is full. */
const MAX_CALLS = 10

const objectOf = (properties: Record<string, JsonSchema>): JsonSchema => ({
  type: 'object',
  properties,
  required: Object.keys(properties),
  additionalProperties: false,
})

const callType = ({ name, parameters }: ToolOffer) =>
  objectOf({ name: { type: 'string', enum: [name] }, arguments: inlineReferences(parameters) })

const instructions = (tools: ToolOffer[]) => `You have these tools:
${describeTools(tools)}

Do not answer the latest message yet. Choose the tool calls that it needs: one for each thing that it asks, and no others.
Reply with only JSON: {"calls": [{"name": "the tool", "arguments": {…}}]}`

/** A request for a tool call as one for a typed answer, which a server can enforce without knowing of tools. */
export function asJsonStep({ system, messages, tools }: ModelRequest): ModelRequest {
  const calls = { type: 'array', items: { anyOf: tools.map(callType) }, minItems: 1, maxItems: MAX_CALLS }
  return {
    system: `${system}\n\n${instructions(tools)}`,
    messages: withCallsAsText(messages),
    tools: [],
    answerType: objectOf({ calls }),
  }
}

const ANY_STEP = { type: 'object', required: ['calls'] }

/** The response with the calls that its JSON asks for. One that holds no such JSON stays as it is. */
export function fromJsonStep(parts: AssistantPart[]): AssistantPart[] {
  const answer = readAnswer(textOf({ role: 'assistant', parts }), ANY_STEP)
  const calls = 'value' in answer && callsInValue((answer.value as { calls: unknown }).calls)
  return calls ? [...parts.filter(({ type }) => type === 'reasoning'), ...calls] : parts
}
