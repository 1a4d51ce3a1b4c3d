import { assistantMessage, textOf, userMessage } from '@baton/spec'
import { afterAll, beforeEach, expect, onTestFinished, test, vi } from 'vitest'
import { createOutboundClient } from '../outbound/outbound-client.ts'
import { startVendorServer } from '../testing/vendor-server.ts'
import { createModel } from './create-model.ts'

const outbound = createOutboundClient()
const tools = [
  { name: 'ship', description: 'Ships', parameters: { type: 'object', properties: { to: { type: 'string' } } } },
]
const answerType = { type: 'object', properties: { ok: { type: 'boolean' } }, required: ['ok'] }
const vendor = await startVendorServer()

afterAll(() => outbound.close().then(vendor.close))
beforeEach(() => {
  vendor.requests.length = 0
  vendor.trouble = () => undefined
})

function connect(api, settings = {}, provider = {}) {
  const model = createModel({
    provider: { name: 'p', preset: 'compatible', api, baseUrl: vendor.urlFor(api), model: '', ...provider },
    settings: { name: 'm', ...settings },
    outbound,
  })
  const call = { signal: new AbortController().signal, onText() {}, onReasoning() {} }
  return (request) =>
    model.generate({ system: 'Be brief.', messages: [userMessage('Hi')], tools: [], ...request }, call)
}

function refuse(sent, message, status = 400) {
  vendor.trouble = ({ path, body }) => (sent.test(path + body) ? { status, body: { error: { message } } } : undefined)
}

const lastBody = () => JSON.parse(vendor.requests.at(-1).body)
const reasoned = (api, echo) => ({
  messages: [
    userMessage('Hi'),
    {
      role: 'assistant',
      provider: 'p',
      api,
      model: 'm',
      parts: [{ type: 'reasoning', text: 'Hm', echo }, ...assistantMessage('Yes?').parts],
    },
    userMessage('Well'),
  ],
})
const signed = reasoned('anthropic', { anthropic: { signature: 'signed' } })
const USE_RESPONSES = 'Function tools with reasoning_effort are not supported for gpt-5.6. Use /v1/responses.'

// The words follow those that the services' users report.
// biome-ignore format: one refusal a line
test.each([
  ['chat', {}, { tools }, /chat\/completions/, USE_RESPONSES, /Responses API/],
  ['chat', { temperature: 0.2 }, {}, /temperature/, "Unsupported value: 'temperature' does not support 0.2 with this model.", /temperature was left out/],
  ['responses', { temperature: 0.2 }, {}, /temperature/, "Unsupported parameter: 'temperature'", /temperature was left out/],
  ['anthropic', { temperature: 0.2 }, {}, /temperature/, '`temperature` is deprecated for this model.', /temperature was left out/],
  ['bedrock', { temperature: 0.2, topP: 0.5 }, {}, /topP/, '`temperature` and `top_p` cannot both be specified', /Top P/],
  ['chat', { maxTokens: 9 }, {}, /"max_tokens/, "'max_tokens' is not supported. Use 'max_completion_tokens' instead.", /limit on tokens/],
  ['chat', {}, {}, /stream_options/, 'Unrecognized request argument supplied: stream_options', /Usage/],
  ['responses', { reasoning: 'low' }, {}, /"effort/, "Unsupported parameter: 'reasoning.effort'", /reasoning setting/],
  ['responses', { reasoning: 'low' }, {}, /"summary/, 'Your organization must be verified to generate reasoning summaries.', /No summary/],
  ['responses', {}, {}, /"include/, 'Encrypted content is not supported with this model.', /Encrypted/],
  ['anthropic', { reasoning: 'low' }, {}, /adaptive/, 'adaptive thinking is not supported on this model', /budget of tokens/],
  ['gemini', { reasoning: 'low' }, {}, /thinkingLevel/, 'Thinking level is not supported for this model.', /budget of tokens/],
  ['gemini', { reasoning: 'none' }, {}, /thinkingBudget/, 'Budget 0 is invalid. This model only works in thinking mode.', /reasoning setting/],
  ['ollama', { reasoning: 'low' }, {}, /"think"/, '"m" does not support thinking', /reasoning setting/],
  ['anthropic', {}, signed, /^(?!.*drop_block)/, 'Invalid `signature`. The block is bound to a different conversation.', /may drop/],
  ['chat', {}, reasoned('chat', { textFields: ['reasoning'] }), /"reasoning"/, "'messages.2' : property 'reasoning' is unsupported", /takes none/],
  ['ollama', {}, { tools }, /"tools"/, 'gemma3:4b does not support tools', /described in the system message/],
  ['chat', {}, { tools }, /"tools"/, '"auto" tool choice requires --enable-auto-tool-choice', /described in the system message/],
  ['chat', {}, { answerType }, /response_format/, 'This response_format type is unavailable now', /answer type/],
  ['gemini', {}, {}, /systemInstruction/, 'Developer instruction is not enabled for models/m', /system message went/],
])('%s with %j adapts once, remembers it and says so', async (api, settings, request, sent, words, note) => {
  refuse(sent, words)
  const generate = connect(api, settings)
  const responses = [await generate(request), await generate(request)]
  expect(responses.map(({ message }) => textOf(message))).toEqual(['OK', 'OK'])
  expect(responses[1].adaptations).toEqual([expect.stringMatching(note)])
  expect(vendor.requests).toHaveLength(3)
})

test('behind a gateway that has no Responses API, tools go without reasoning', async () => {
  vendor.trouble = ({ path, body }) => {
    if (path.endsWith('/responses')) return { status: 404, body: {} }
    return body.includes('"reasoning_effort":"none"') ? undefined : { status: 400, body: { error: USE_RESPONSES } }
  }
  const generate = connect('chat')
  await generate({ tools })
  expect((await generate({ tools })).adaptations).toEqual([expect.stringContaining('Reasoning was turned off')])
  expect(vendor.requests).toHaveLength(4)
})

test('a model that refuses a forced call is asked without one', async () => {
  refuse(/"any"/, 'Thinking may not be enabled when tool_choice forces tool use.')
  const { adaptations } = await connect('anthropic', { reasoning: 'low' })({ tools, toolChoice: 'required' })
  expect([adaptations, lastBody().thinking.type]).toEqual([[expect.stringContaining('not forced')], 'adaptive'])
})

test('a server that quotes the request has not refused all that is in it', async () => {
  vendor.trouble = ({ body }) => {
    const detail = [{ msg: 'stream_options is not permitted', input: JSON.parse(body) }]
    return body.includes('stream_options') ? { status: 422, body: { detail } } : undefined
  }
  await connect('chat', { temperature: 0 })()
  expect([vendor.requests.length, lastBody().temperature]).toEqual([2, 0])
})

test('a context that Ollama could not load is not asked for again', async () => {
  refuse(/"num_ctx":65536/, 'model requires more system memory', 500)
  const generate = connect('ollama', { name: 'tight' })
  await expect(generate({ messages: [userMessage('word '.repeat(20_000))] })).rejects.toThrow('system memory')
  expect(textOf((await generate()).message)).toBe('OK')
})

test('Gemini gets a type for everything, and no format that it refuses', async () => {
  const properties = { url: { type: 'string', format: 'uri' }, any: { description: 'x' }, list: { type: 'array' } }
  await connect('gemini')({
    tools: [{ name: 'f', description: '', parameters: { properties, required: ['url', 'gone'] } }],
  })
  const typed = { anyOf: expect.any(Array) }
  expect(lastBody().tools[0].functionDeclarations[0].parameters).toEqual({
    type: 'object',
    required: ['url'],
    properties: { url: { type: 'string' }, any: { description: 'x', ...typed }, list: { type: 'array', items: typed } },
  })
})

test('a refusal that no change cures teaches nothing', async () => {
  const generate = connect('chat', { temperature: 0 })
  refuse(/./, 'Your message about the temperature was blocked.')
  await expect(generate()).rejects.toMatchObject({ code: 'model-refused' })
  vendor.trouble = () => undefined
  expect([(await generate()).adaptations, lastBody().temperature]).toEqual([undefined, 0])
})

test("one conversation's stale signature does not cost the next its reasoning", async () => {
  const generate = connect('anthropic')
  refuse(/"signed"/, 'Invalid `signature` in `thinking` block')
  expect((await generate(signed)).adaptations).toEqual([expect.stringContaining('no longer accepts')])
  await generate(reasoned('anthropic', { anthropic: { signature: 'fresh' } }))
  expect(vendor.requests.at(-1).body).toContain('"fresh"')
})

test("the trace also says what a vendor's library has left out", async () => {
  const { adaptations } = await connect('anthropic', { name: 'claude-sonnet-5', temperature: 0.2 })()
  expect([adaptations, lastBody().temperature]).toEqual([[expect.stringContaining('temperature')], undefined])
})

test('Responses stores nothing at the vendor, and leaves optional arguments optional', async () => {
  await connect('responses')({ tools })
  expect(lastBody()).toMatchObject({ store: false, tools: [{ strict: false }] })
  expect(lastBody()).not.toHaveProperty('reasoning')
})

test("Anthropic's prompt is marked for caching, after the system message and at its end", async () => {
  await connect('anthropic')({ tools })
  const marked = [{ cache_control: { type: 'ephemeral' } }]
  expect(lastBody()).toMatchObject({ system: marked, messages: [{ content: marked }] })
})

test('Ollama gets a context that fits, may drop nothing, and has its thinking back', async () => {
  const generate = connect('ollama', { name: 'long' })
  await generate({ messages: [userMessage('word '.repeat(20_000))] })
  expect(lastBody()).toMatchObject({ truncate: false, shift: false, options: { num_ctx: 65_536 } })
  const { messages } = reasoned('ollama')
  await generate({ messages: messages.with(1, { ...messages[1], model: 'long' }) })
  expect(lastBody()).toMatchObject({ messages: [{}, {}, { thinking: 'Hm' }, {}], options: { num_ctx: 65_536 } })

  refuse(/./, 'the input length exceeds the context length')
  await expect(generate()).rejects.toMatchObject({ code: 'context-overflow' })
})

test("vLLM's reasoning goes back in the field that it came in", async () => {
  const chunk = { choices: [{ delta: { reasoning: 'Hm', content: 'Yes' }, finish_reason: 'stop' }] }
  vendor.trouble = () => ({ raw: `data: ${JSON.stringify(chunk)}\n\n` })
  const generate = connect('chat')
  await generate({ messages: [userMessage('Hi'), (await generate()).message, userMessage('Well')] })
  expect(lastBody().messages[2]).toEqual({ role: 'assistant', content: 'Yes', reasoning: 'Hm' })
})

test("Gemini's thought signature goes back on its call, and its wait is read from the error", async () => {
  const part = { functionCall: { name: 'ship', args: {} }, thoughtSignature: 'c2ln' }
  vendor.trouble = () => ({
    raw: `data: ${JSON.stringify({ candidates: [{ content: { parts: [part] }, finishReason: 'STOP' }] })}\n\n`,
  })
  const generate = connect('gemini')
  const { message } = await generate({ tools })
  await generate({
    tools,
    messages: [userMessage('Hi'), message, { role: 'tool', callId: message.parts[0].id, parts: [] }],
  })
  expect(lastBody().contents[1].parts).toMatchObject([part])

  vendor.trouble = () => ({ status: 429, body: { error: { message: 'Quota', details: [{ retryDelay: '17.5s' }] } } })
  await expect(generate()).rejects.toMatchObject({ code: 'model-rate-limit', retryAfterMs: 17_500 })
})

test('Bedrock signs with an access key, and keeps the results in a last call without tools', async () => {
  const call = { role: 'assistant', parts: [{ type: 'call', id: 'a', name: 'ship', arguments: '{}' }] }
  const result = { role: 'tool', callId: 'a', parts: [{ type: 'text', text: 'Three days' }] }
  await connect('bedrock', {}, { apiKey: 'AKIDEXAMPLE:secret' })({ messages: [userMessage('Hi'), call, result] })
  expect(vendor.requests[0].headers.authorization).toMatch(/^AWS4-HMAC-SHA256 Credential=AKIDEXAMPLE\/.*\/bedrock\//)
  expect(vendor.requests[0].body).toContain('Three days')
})

test.each(['responses', 'anthropic', 'gemini', 'bedrock', 'ollama'])(
  '%s takes no key from the environment',
  async (api) => {
    onTestFinished(() => void vi.unstubAllEnvs())
    const names =
      'OPENAI_API_KEY ANTHROPIC_API_KEY GOOGLE_GENERATIVE_AI_API_KEY AWS_BEARER_TOKEN_BEDROCK AWS_SESSION_TOKEN'
    for (const name of names.split(' ')) vi.stubEnv(name, 'leaked')
    for (const apiKey of [undefined, 'id:secret']) await connect(api, {}, { apiKey })()
    expect(JSON.stringify(vendor.requests)).not.toContain('leaked')
  },
)
