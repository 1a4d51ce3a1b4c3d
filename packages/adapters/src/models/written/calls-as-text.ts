import {
  type ContentPart,
  filePartsOf,
  type Message,
  type ToolCall,
  type ToolOffer,
  textOf,
  textParts,
  toolCallsOf,
  writeJson,
} from '@baton/spec'

/** So that a result cannot end its own block, or pass for a call. */
const defused = (text: string) => text.replace(/<(?=\/?tool_(call|response)>)/g, '<\\')

const writtenCall = ({ name, arguments: args }: ToolCall) =>
  `<tool_call>\n{"name": ${writeJson(name)}, "arguments": ${args}}\n</tool_call>`

/**
 * The history with calls and their results as text, in the form that most open models were trained on.
 * `which` picks the calls, and takes the others of the same message along.
 */
export function withCallsAsText(messages: Message[], which: (call: ToolCall) => boolean = () => true): Message[] {
  const written = new Set<string>()
  const sent: Message[] = []
  let results: ContentPart[] = []
  for (const message of messages) {
    if (message.role === 'tool' && written.has(message.callId)) {
      // One message for them all, since many chat templates want the roles to alternate.
      if (results.length > 0) sent.pop()
      const result = `${results.length > 0 ? '\n' : ''}<tool_response>\n${defused(textOf(message))}\n</tool_response>`
      results.push(...textParts(result), ...filePartsOf(message))
      sent.push({ role: 'user', parts: results })
      continue
    }
    results = []
    const calls = toolCallsOf(message)
    if (!calls.some(which)) sent.push(message)
    else {
      for (const { id } of calls) written.add(id)
      sent.push({ role: 'assistant', parts: textParts([textOf(message), ...calls.map(writtenCall)].join('\n').trim()) })
    }
  }
  return sent
}

export const describeTools = (tools: ToolOffer[]): string =>
  tools
    .map(({ name, description, parameters }) => `- ${name}: ${description}\n  Arguments: ${writeJson(parameters)}`)
    .join('\n')

/** For a server that takes no tools. */
export const toolsInPrompt = (tools: ToolOffer[]): string =>
  `You have these tools:\n${describeTools(tools)}\n\nTo call one, write this and nothing else, once for each call:\n` +
  '<tool_call>\n{"name": "the tool", "arguments": {…}}\n</tool_call>\nIts result then comes in <tool_response>.'
