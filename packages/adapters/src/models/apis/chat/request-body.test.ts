import {
  type JsonSchema,
  type Message,
  type ModelRequest,
  type ModelSettings,
  type PresetName,
  textParts,
  userMessage,
} from '@baton/spec'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { connectScriptedModel } from '../../../testing/connect-scripted-model.ts'
import type { ScriptedRequest } from '../../../testing/scripted-model-server.ts'

async function sent(preset: PresetName, request: Partial<ModelRequest> = {}, settings?: ModelSettings) {
  const { generate, server } = await connectScriptedModel('Hi', { provider: { preset }, settings })
  const before = structuredClone(request)
  await generate(request)
  expect(request, 'only the copy is adapted').toEqual(before)
  return (server.requests[0] as ScriptedRequest).body
}

test('nothing unset is sent', async () => {
  expect(await sent('compatible')).toEqual({
    model: 'scripted',
    messages: [
      { role: 'system', content: 'Be brief.' },
      { role: 'user', content: 'Hi' },
    ],
    stream: true,
    stream_options: { include_usage: true },
  })
})

test.each<[PresetName, string, object]>([
  ['compatible', 'any', { max_tokens: 9, temperature: 2, top_p: 0 }],
  ['openai', 'gpt-4.1', { max_completion_tokens: 9, temperature: 2, top_p: 0 }],
  ['anthropic', 'any', { max_tokens: 9, temperature: 1 }],
  ['mistral', 'any', { max_tokens: 9, temperature: 1.5, top_p: 0 }],
])('%s chooses the settings that %s accepts', async (preset, name, expected) => {
  const body = await sent(preset, {}, { name, maxTokens: 9, temperature: 2, topP: 0 })
  const { model, messages, stream, stream_options, ...settings } = body
  expect(settings).toEqual(expected)
  expect(stream_options === undefined).toBe(preset === 'mistral')
})

test('a temperature of 0 is sent', async () => {
  expect((await sent('openai', {}, { temperature: 0 })).temperature).toBe(0)
})

test.each([
  [undefined, undefined],
  ['stored', 'Bearer stored'],
])("with the key %s, nothing comes from the SDK's own variables", async (apiKey, authorization) => {
  onTestFinished(() => void vi.unstubAllEnvs())
  for (const name of ['API_KEY', 'ADMIN_KEY', 'ORG_ID', 'PROJECT_ID']) vi.stubEnv(`OPENAI_${name}`, 'leaked')
  vi.stubEnv('OPENAI_CUSTOM_HEADERS', 'x-extra: leaked')
  const { generate, server } = await connectScriptedModel('Hi', { provider: { apiKey } })
  await generate()
  expect(server.requests[0]?.headers.authorization).toBe(authorization)
  expect(JSON.stringify(server.requests[0]?.headers)).not.toContain('leaked')
})

const history = (provider: string): Message[] => [
  userMessage('Hi'),
  {
    role: 'assistant',
    provider,
    api: 'chat',
    parts: [
      { type: 'reasoning', text: 'private', echo: { textFields: ['reasoning_content'] } },
      { type: 'call', id: 'call_long_id_1', name: 'f', arguments: '{}', echo: { extra_content: 'private' } },
      { type: 'call', id: 'call_long_id_2', name: 'f', arguments: '{}' },
    ],
  },
  { role: 'tool', callId: 'call_long_id_1', parts: textParts('one') },
  { role: 'tool', callId: 'call_long_id_2', parts: textParts('two') },
  userMessage('And now?'),
]

test("another provider's reasoning is not sent", async () => {
  expect(JSON.stringify(await sent('compatible', { messages: history('other') }))).not.toContain('private')
})

test.each([
  ['a list with no items', { properties: { tags: { type: 'array' } } }, { tags: { type: 'array', items: {} } }],
  [
    'a tuple of an older draft',
    { properties: { at: { type: ['array', 'null'], items: [{ type: 'array' }] } } },
    { at: { type: ['array', 'null'], items: { anyOf: [{ type: 'array', items: {} }] } } },
  ],
  ['no fields', {}, {}],
  [
    'a union at its root',
    {
      oneOf: [
        { properties: { id: { type: 'string', pattern: '\\p{L}' } }, required: ['id'] },
        { properties: { n: {} } },
      ],
    },
    { id: { type: 'string' }, n: {} },
  ],
])('parameters with %s are sent as a valid copy', async (_, parameters, properties) => {
  const { tools } = await sent('openai', { tools: [{ name: 'f', description: '', parameters }] })
  expect(tools?.[0]?.function.parameters).toEqual({ type: 'object', properties })
})

test('too many tools are a named problem, whether Baton or the server knows the limit', async () => {
  const tools = Array.from({ length: 143 }, (_, n) => ({ name: `t${n}`, description: '', parameters: {} }))
  const message = "Invalid 'tools': array too long. Expected an array with maximum length 128, but got 143."
  for (const preset of ['openai', 'compatible'] as const) {
    const { generate } = await connectScriptedModel(
      { status: 400, body: { error: { message } } },
      { provider: { preset } },
    )
    await expect(generate({ tools })).rejects.toMatchObject({
      code: 'too-many-tools',
      message: expect.stringMatching(/128.*143.*fewer tools/),
    })
  }
})

test('Mistral gets ids of nine characters, and no user message right after a result', async () => {
  const { messages } = await sent('mistral', { messages: history('other') })
  const short = { id: expect.stringMatching(/^[a-zA-Z0-9]{9}$/) }
  expect(messages[2]?.tool_calls).toMatchObject([short, short])
  expect(messages.slice(-3).map(({ role }) => role)).toEqual(['tool', 'assistant', 'user'])
})

test('Gemini gets schemas without references, even cyclic ones, and keeps a field named like a keyword', async () => {
  const node = { type: 'object', properties: { next: { $ref: '#/$defs/node' } } }
  const parameters = {
    type: 'object',
    properties: { definitions: { $ref: '#/$defs/node', description: 'The first' } },
    $defs: { node },
  }
  const body = await sent('gemini', { tools: [{ name: 'f', description: '', parameters }] })
  expect(body.tools?.[0]?.function.parameters).toEqual({
    type: 'object',
    properties: { definitions: { type: 'object', description: 'The first', properties: { next: { type: 'object' } } } },
  })
})

describe('an answer type', () => {
  const answerType = { type: 'object', properties: { ok: { type: 'boolean' } }, required: ['ok'] }
  const holding = (field: JsonSchema) => ({ type: 'object', properties: { field }, required: ['field'] })

  test('becomes the response format', async () => {
    expect((await sent('compatible', { answerType })).response_format).toEqual({
      type: 'json_schema',
      json_schema: { name: 'answer', schema: answerType },
    })
  })

  test('is closed at every level for strict mode', async () => {
    const closed = { ...holding({ ...answerType, additionalProperties: false }), additionalProperties: false }
    expect((await sent('openai', { answerType: holding(answerType) })).response_format).toMatchObject({
      json_schema: { schema: closed, strict: true },
    })
  })

  test.each<[string, PresetName, Partial<ModelRequest>]>([
    ['beside tools', 'compatible', { answerType, tools: [{ name: 'f', description: '', parameters: {} }] }],
    ['if its root is not an object', 'compatible', { answerType: { type: 'array' } }],
    ['to a service that ignores it', 'anthropic', { answerType }],
    ['to strict mode with an optional field', 'openai', { answerType: holding({ ...answerType, required: [] }) }],
    ['to strict mode with a free-form object', 'openai', { answerType: holding({ type: 'object' }) }],
    ['to strict mode with a keyword that it lacks', 'openai', { answerType: holding({ type: 'string', not: {} }) }],
  ])('is not sent %s', async (_, preset, request) => {
    expect(await sent(preset, request)).not.toHaveProperty('response_format')
  })
})
