import { plainMessage, textOf } from '@baton/spec'
import { describe, expect, test } from 'vitest'
import { connectScriptedModel } from '../../../testing/connect-scripted-model.ts'
import { deltaChunk, finishChunk, rawStream } from '../../../testing/raw-stream.ts'

const respond = async (...chunks: unknown[]) => (await connectScriptedModel(rawStream(...chunks))).generate()

type Piece = [index: number | undefined, id: string | undefined, name: string | undefined, args: unknown]
const _ = undefined
const callChunk = ([index, id, name, args]: Piece) =>
  deltaChunk({ tool_calls: [{ index, id, function: { name, arguments: args } }] })

describe('tool calls', () => {
  // biome-ignore format: one stream a line
  test.each<[string, Piece[], [string, string]]>([
    ['no index', [[_, 'a', 'f', '{"n"'], [_, _, _, ':1}'], [_, 'b', 'f', '{"n"'], [_, _, _, ':2}']], ['a', 'b']],
    ['an index that is always 0', [[0, 'a', 'f', ''], [0, _, _, '{"n":1}'], [0, 'b', 'f', ''], [0, _, _, '{"n":2}']], ['a', 'b']],
    ['an index that starts at 1', [[1, 'a', 'f', '{"n":1}'], [2, 'b', 'f', '{"n":2}']], ['a', 'b']],
    ['pieces interleaved by index', [[7, 'a', 'f', '{"n"'], [3, 'b', 'f', '{"n"'], [7, _, _, ':1}'], [3, _, _, ':2}']], ['a', 'b']],
    ['pieces interleaved by id', [[0, 'a', 'f', '{"n"'], [0, 'b', 'f', '{"n"'], [0, 'a', _, ':1}'], [0, 'b', _, ':2}']], ['a', 'b']],
    ['the id and name in every piece', [[0, 'a', 'f', '{"n"'], [0, 'a', 'f', ':1}'], [0, 'a', 'f', ''], [1, 'b', 'f', '{"n":2}']], ['a', 'b']],
    ['empty ids and names in later pieces', [[0, 'a', 'f', '{"n"'], [0, '', '', ':1}'], [1, 'b', 'f', '{"n":2}']], ['a', 'b']],
    ['a new id on each nameless piece', [[0, 'a', 'f', '{"n"'], [0, 'x', _, ':1}'], [1, 'b', 'f', '{"n":2}']], ['a', 'b']],
    ['an id that comes late', [[0, _, 'f', ''], [0, 'a', _, '{"n":1}'], [1, 'b', 'f', '{"n":2}']], ['a', 'b']],
    ['no ids', [[0, _, 'f', '{"n":1}'], [1, _, 'f', '{"n":2}']], ['', '']],
    ['neither ids nor indexes', [[_, '', 'f', '{"n":1}'], [_, '', 'f', '{"n":2}']], ['', '']],
    ['one id for all', [[0, 'a', 'f', '{"n"'], [1, 'a', 'f', '{"n"'], [0, 'a', _, ':1}'], [1, 'a', _, ':2}']], ['a', 'a']],
    ['one id and one index for all', [[0, 'a', 'f', '{"n":1}'], [0, 'a', 'f', '{"n":2}']], ['a', 'a']],
    ['one id and one index, with names ahead', [[0, 'a', 'f', ''], [0, _, _, '{"n":1}'], [0, 'a', 'f', ''], [0, _, _, '{"n":2}']], ['a', 'a']],
    ['objects for arguments', [[0, 'a', 'f', { n: 1 }], [1, 'b', 'f', { n: 2 }]], ['a', 'b']],
  ])('are told apart in a stream with %s', async (_case, pieces, ids) => {
    const { message } = await respond(...pieces.map(callChunk), finishChunk('tool_calls'))
    expect(plainMessage(message).toolCalls).toEqual(ids.map((id, n) => ({ id, name: 'f', arguments: `{"n":${n + 1}}` })))
  })

  test.each(['', ' ', null, undefined])('read the arguments %j as {}', async (args) => {
    const { message } = await respond(callChunk([0, 'a', 'f', args]), finishChunk('tool_calls'))
    expect(plainMessage(message).toolCalls).toEqual([{ id: 'a', name: 'f', arguments: '{}' }])
  })

  test('keep broken arguments as they were written', async () => {
    const { message } = await respond(callChunk([0, 'a', 'f', '{"n": oops']), finishChunk('tool_calls'))
    expect(plainMessage(message).toolCalls[0]?.arguments).toBe('{"n": oops')
  })
})

test.each([
  ['stop', 'stop'],
  ['tool_calls', 'stop'],
  ['constructor', 'stop'],
  ['length', 'length'],
  ['model_length', 'length'],
  ['MAX_TOKENS', 'length'],
  ['content_filter', 'content-filter'],
])('the finish reason %s is read as %s', async (sent, read) => {
  expect((await respond(deltaChunk({ content: 'Hi' }), finishChunk(sent))).finishReason).toBe(read)
})

test('a later "stop" does not hide that the answer was cut off', async () => {
  expect((await respond(finishChunk('length'), finishChunk('stop'))).finishReason).toBe('length')
})

test('chunks without choices or a delta are skipped, but their usage is read', async () => {
  const response = await respond(
    { choices: [], prompt_filter_results: [] },
    { choices: [{ index: 0 }], usage: { prompt_tokens: 7 } },
    { choices: [{ delta: null }], usage: null },
    null,
    deltaChunk({ content: 'Hi', tool_calls: null }),
    finishChunk(),
    { usage: { completion_tokens: 2 } },
  )
  expect(response).toEqual({
    message: {
      role: 'assistant',
      parts: [{ type: 'text', text: 'Hi' }],
      provider: 'local',
      api: 'chat',
      model: 'scripted',
    },
    finishReason: 'stop',
    usage: { inputTokens: 7, outputTokens: 2 },
  })
})

test('usage is also read where Groq puts it', async () => {
  const { usage } = await respond({ ...finishChunk(), x_groq: { usage: { prompt_tokens: 7, completion_tokens: 2 } } })
  expect(usage).toEqual({ inputTokens: 7, outputTokens: 2 })
})

test('text is read from a list of parts, and from a refusal', async () => {
  const parts = [
    { type: 'thinking', thinking: [{ type: 'text', text: 'Hm' }] },
    { type: 'text', text: 'Well, ' },
  ]
  const { message } = await respond(deltaChunk({ content: parts }), deltaChunk({ refusal: 'no.' }), finishChunk())
  expect(textOf(message)).toBe('Well, no.')
})

test('reasoning is kept whole, and apart from the text', async () => {
  const block = { type: 'reasoning.text', index: 0 }
  const sealed = { type: 'reasoning.encrypted', index: 0, data: 'opaque' }
  const { message } = await respond(
    deltaChunk({ reasoning_content: 'Let ', reasoning_details: [{ ...block, text: 'Let ', signature: null }] }),
    deltaChunk({ reasoning_content: 'me see', reasoning_details: [{ ...block, text: 'me see' }] }),
    deltaChunk({ reasoning_content: null, reasoning_details: [{ ...block, signature: 'signed' }, sealed, sealed] }),
    deltaChunk({ content: 'Yes' }),
    finishChunk(),
  )
  expect(textOf(message)).toBe('Yes')
  expect(message.parts[0]).toEqual({
    type: 'reasoning',
    text: 'Let me see',
    echo: {
      textFields: ['reasoning_content'],
      reasoning_details: [{ ...block, text: 'Let me see', signature: 'signed' }, sealed, sealed],
    },
  })
})

test.each([
  [
    { prompt_tokens: 100, completion_tokens: 5, total_tokens: 905 },
    { outputTokens: 805, reasoningTokens: 800 },
  ],
  [
    { prompt_tokens: 100, completion_tokens: 5, total_tokens: 105, prompt_tokens_details: { cached_tokens: 0 } },
    { outputTokens: 5 },
  ],
  [
    {
      ...{ prompt_tokens: 100, completion_tokens: 50, total_tokens: 150 },
      prompt_tokens_details: { cached_tokens: 64 },
      completion_tokens_details: { reasoning_tokens: 30 },
    },
    { outputTokens: 50, cachedTokens: 64, reasoningTokens: 30 },
  ],
])('the usage %j is counted in full', async (usage, counted) => {
  const response = await respond(deltaChunk({ content: 'Hi' }), finishChunk(), { usage })
  expect(response.usage).toStrictEqual({ inputTokens: 100, ...counted })
})
