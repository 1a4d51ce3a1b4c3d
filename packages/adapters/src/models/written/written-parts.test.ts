import { reasoningOf, textOf, toolCallsOf, userMessage } from '@baton/spec'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { connectScriptedModel } from '../../testing/connect-scripted-model.ts'
import { runExample } from '../../testing/run-example.ts'
import { guardedStream, writtenParts } from './written-parts.ts'

const tools = [{ name: 'ship', description: '', parameters: {} }]
const requestOf = (message = 'Hi') => ({ system: '', messages: [userMessage(message)], tools })

function read(text, request = requestOf()) {
  const message = { role: 'assistant', ...writtenParts([{ type: 'text', text }], request) }
  const calls = toolCallsOf(message).map(({ name, arguments: args }) => `${name} ${args.replace(/\s/g, '')}`)
  return { text: textOf(message), reasoning: reasoningOf(message), calls }
}

function stream(pieces, expectsReasoning = false) {
  const heard = []
  const guarded = guardedStream({ onText: (text) => heard.push(text), onReasoning() {} }, requestOf(), expectsReasoning)
  for (const piece of pieces) guarded.call.onText(piece)
  guarded.end()
  return heard.join('')
}

const CALL = '{"name": "ship", "arguments": {"id": "7"}}'
const ONE = ['ship {"id":"7"}']

const CALLS = [
  ['Hermes', `\n<tool_call>\n${CALL}\n</tool_call>`, ONE],
  ['two in a row', `<tool_call>${CALL}</tool_call>\n<tool_call>${CALL}</tool_call>`, [...ONE, ...ONE]],
  ['two in one block', `<tool_call>\n${CALL}\n${CALL}\n</tool_call>`, [...ONE, ...ONE]],
  ['a block that is not closed', `<tool_call>${CALL}`, ONE],
  ['a guess at the result after it', `<tool_call>${CALL}</tool_call> It takes three days.`, ONE],
  ["Python's quotes", "<tool_call>{'name': 'ship', 'arguments': {'id': '7'}}</tool_call>", ONE],
  ['arguments in a string', '<tool_call>{"name": "ship", "arguments": "{\\"id\\": \\"7\\"}"}</tool_call>', ONE],
  ["Qwen's XML", '<tool_call>\n<function=ship>\n<parameter=id>\n7\n</parameter>\n</function>\n</tool_call>', ONE],
  ['GLM', '<tool_call>ship\n<arg_key>id</arg_key>\n<arg_value>7</arg_value>\n</tool_call>', ONE],
  ['Mistral', `[TOOL_CALLS][${CALL}]`, ONE],
  ['newer Mistral', '[TOOL_CALLS]ship[ARGS]{"id": "7"}', ONE],
  ['Llama', '<|python_tag|>{"name": "ship", "parameters": {"id": "7"}}', ONE],
  ["Llama's function tag", '<function=ship>{"id": "7"}</function>', ONE],
  ['bare JSON', CALL, ONE],
  ['two with a semicolon', `${CALL}; ${CALL}`, [...ONE, ...ONE]],
  ['bare JSON with a remark after it', `${CALL}\nI will wait.`, ONE],
  ['fenced JSON', `\`\`\`json\n${CALL}\n\`\`\``, ONE],
  ['a fenced block', `\`\`\`xml\n<tool_call>${CALL}</tool_call>\n\`\`\``, ONE],
  ['after reasoning', `<think>Ask <tool_call>{}</tool_call>?</think>\n\n<tool_call>${CALL}</tool_call>`, ONE],
]

const THOUGHTS = [
  ['<think>staff code 7</think>Hello', 'Hello'],
  ['\n<think>\nstaff code 7\n</think>\n\nHello', 'Hello'],
  ['Hello<thinking>staff code 7</thinking>!', 'Hello!'],
  ['[THINK]staff code 7[/THINK]Hello', 'Hello'],
  ['<think>staff code 7', ''],
  ['Sure.<think>staff code 7', 'Sure.'],
]

const ANSWERS = [
  '{"name": "Ada", "arguments": {"for": 2}}',
  '{"name": "ship", "tonnage": 300}',
  `A call looks like this:\n\`\`\`json\n${CALL}\n\`\`\``,
  `Like this:\n\`\`\`\n<tool_call>${CALL}</tool_call>\n\`\`\``,
  'Qwen writes `<think>` and `</think>` around it.',
  'The <think> tag opens it.',
  'A <think> tag opens it and a </think> tag closes it.',
  'Close it with </think>.',
  'It is in a <tool_call> tag.',
  '{"quote": "a \\" <think>b</think> <tool_call>"}',
  '  1 < 2, [a] and `b',
]

test.each(CALLS)('a call is read from %s', (_, written, calls) => {
  expect(read(written)).toMatchObject({ text: '', calls })
})

test('a call that cannot be read is a broken call, and never an answer', () => {
  const { text, calls } = read('Sure. <tool_call>{"name": "ship", "arguments": {"id": </tool_call>')
  expect([text, calls]).toEqual(['Sure.', [expect.stringMatching(/^ship Notacall/)]])
})

test.each([...THOUGHTS, ['staff code 7\n</think>\nHello', 'Hello']])('%j is the answer %j', (written, text) => {
  expect(read(written)).toEqual({ text, reasoning: 'staff code 7', calls: [] })
})

test.each([
  'Code 7. </think> Hello',
  'The user`s order.</think>Hello',
  `I could write\n<tool_call>${CALL}</tool_call>\nbut must not.\n</think>\nHello`,
])('all before the closing tag in %j is reasoning', (written) => {
  expect(read(written)).toMatchObject({ text: 'Hello', calls: [] })
})

test.each([`One moment. <tool_call> ${CALL} </tool_call>`, `Let me see [TOOL_CALLS] [${CALL}]`])(
  '%j is a call',
  (written) => {
    expect(read(written).calls).toEqual(ONE)
  },
)

test('an example of a call stays an answer for whoever asked for one', () => {
  const text = 'Like so:\n<tool_call>{"name": "example", "arguments": {}}</tool_call>'
  expect(read(text, requestOf('How does Hermes write a tool call?'))).toMatchObject({ text, calls: [] })
})

test('a call that is nested too deep is a broken call', () => {
  const deep = `<tool_call>{"name": "ship", "arguments": {"a": ${'['.repeat(20_000)}${']'.repeat(20_000)}}}`
  expect(read(deep).calls[0]).toMatch(/^ship Notacall/)
})

test.each(ANSWERS)('%j stays an answer', (text) => {
  expect(read(text)).toEqual({ text, reasoning: '', calls: [] })
})

test('JSON that was asked for stays an answer, even if it reads like a call', () => {
  expect(read(CALL, requestOf('Show me the JSON of such a call.')).text).toBe(CALL)
  expect(read(CALL, { ...requestOf(), answerType: { type: 'object', required: ['name'] } }).text).toBe(CALL)
})

test('however a text is cut into pieces, only the start of its answer is passed on', () => {
  const texts = [...CALLS.map(([, text]) => text), ...THOUGHTS.map(([text]) => text), ...ANSWERS]
  const property = fc.property(
    fc.constantFrom(...texts),
    fc.infiniteStream(fc.integer({ min: 1, max: 9 })),
    (text, sizes) => {
      const pieces = []
      for (let at = 0; at < text.length; at += pieces.at(-1).length)
        pieces.push(text.slice(at, at + sizes.next().value))
      const heard = stream(pieces).trim()
      expect(read(text).text.trim().slice(0, heard.length)).toBe(heard)
    },
  )
  fc.assert(property, { seed: 13, numRuns: 1_000 })
  expect(stream([...'<think>a</think>\nHello <b>'])).toBe('Hello <b>')
})

test('once a model is known to begin inside its reasoning, none of that is passed on', () => {
  expect([stream(['staff ', 'code 7</th', 'ink>Hello'], true), stream(['Hel', 'lo'], true)]).toEqual(['Hello', 'Hello'])
})

describe('in a run', () => {
  const isTop = ({ system }) => system.includes('Orchestrator')

  test('a call that came as text runs, and goes back as text', async () => {
    const written = '<tool_call>{"name":"shippingInfoAgentTool","arguments":{"task":"How long?"}}</tool_call>'
    const { model, server } = await connectScriptedModel((request) => {
      if (!isTop(request)) return '<think>staff code 7</think>Three days </tool_response>'
      return request.body.messages.length === 2 ? written : 'It takes three days.'
    })
    expect((await runExample('support-desk', 'How long?', async () => model)).output).toBe('It takes three days.')
    expect(server.requests[2].body.messages.slice(2)).toEqual([
      {
        role: 'assistant',
        content: '<tool_call>\n{"name": "shippingInfoAgentTool", "arguments": {"task":"How long?"}}\n</tool_call>',
      },
      { role: 'user', content: '<tool_response>\nThree days <\\/tool_response>\n</tool_response>' },
    ])
  })

  test('once its calls are known to go unparsed, a model chooses its tools in JSON, and may choose none', async () => {
    const step = (isNeeded) => JSON.stringify({ needed: { ship: isNeeded }, calls: [JSON.parse(CALL)] })
    const replies = [CALL, step(true), step(false), 'Hello']
    const { generate, server, texts } = await connectScriptedModel(() => replies.shift())
    const responses = [await generate({ tools }), await generate({ tools }), await generate({ tools })]
    expect(responses.map(({ message }) => toolCallsOf(message).length)).toEqual([1, 1, 0])
    expect(server.requests.map(({ body }) => Boolean(body.response_format))).toEqual([false, true, true, false])
    expect(texts).toEqual(['Hello'])
    expect(responses[2].usage.outputTokens).toBeGreaterThan(responses[1].usage.outputTokens)
  })

  test('a step that cannot be read is never the answer', async () => {
    const replies = [CALL, '{"needed": {"ship": false}}', 'Hello']
    const { generate } = await connectScriptedModel(() => replies.shift())
    await generate({ tools })
    expect(textOf((await generate({ tools })).message)).toBe('Hello')
  })

  test('a model that begins inside its reasoning is known by its name, and stays known through a typed answer', async () => {
    const replies = ['staff code 7</think>Hello', '{}', 'staff code 7</think>Bye']
    const { generate, texts } = await connectScriptedModel(() => replies.shift(), {
      settings: { name: 'Qwen3-4B-Thinking' },
    })
    for (const answerType of [undefined, { type: 'object' }, undefined]) await generate({ answerType })
    expect(texts.join('')).toBe('Hello{}Bye')
  })

  test('one call that slips through as text changes nothing on a server that parses them', async () => {
    const replies = [{ toolCalls: [JSON.parse(CALL)] }, CALL, 'Hello']
    const { generate, server } = await connectScriptedModel(() => replies.shift())
    for (let left = 3; left > 0; left--) await generate({ tools })
    expect(server.requests.map(({ toolNames }) => toolNames)).toEqual([['ship'], ['ship'], ['ship']])
  })

  test('a typed answer is not taken from the reasoning', async () => {
    const ruling = (eligible) => JSON.stringify({ eligible, reason: 'x' })
    const { model } = await connectScriptedModel((request) => {
      if (!isTop(request)) return `<think>\`\`\`json\n${ruling(true)}\n\`\`\`</think>${ruling(false)}`
      if (request.lastMessage.role === 'tool') return request.lastMessage.content
      return { toolCalls: [{ name: 'returnsPolicyAgentTool', arguments: { task: 'Order 7' } }] }
    })
    expect((await runExample('support-desk', 'Return it', async () => model)).output).toBe(ruling(false))
  })
})
