import { inspect } from 'node:util'
import { CONTEXT_OVERFLOW } from '@baton/engine'
import { expect, onTestFinished, test, vi } from 'vitest'
import { connectScriptedModel } from '../../testing/connect-scripted-model.ts'
import { deltaChunk, finishChunk, rawStream } from '../../testing/raw-stream.ts'
import type { ScriptedReply } from '../../testing/scripted-model-server.ts'
import type { Provider } from '../provider.ts'

const failure = async (reply: ScriptedReply, provider?: Partial<Provider>) =>
  (await connectScriptedModel(reply, { provider })).failure()

test.each<[number, unknown, string, boolean]>([
  [400, { error: { message: 'Bad field' } }, 'model-refused', false],
  [400, [{ error: { code: 400, message: 'API key not valid. Please pass a valid API key.' } }], 'model-auth', false],
  [402, undefined, 'model-quota', false],
  [408, undefined, 'model-server-error', true],
  [400, { message: 'The provided model identifier is invalid.' }, 'model-not-found', false],
  [400, { error: { message: 'Tool call validation failed', code: 'tool_use_failed' } }, 'model-bad-response', true],
  [429, { error: { message: 'Request too large for this model on tokens per min' } }, 'context-overflow', false],
  [429, { error: { message: 'Slow down' } }, 'model-rate-limit', true],
  [429, { error: { message: 'Check your plan', code: 'insufficient_quota' } }, 'model-quota', false],
  [429, [{ error: { message: 'You exceeded your current quota' } }], 'model-rate-limit', true],
  [500, 'Oops', 'model-server-error', true],
  [529, { type: 'error', error: { type: 'overloaded_error' } }, 'model-server-error', true],
])('HTTP %i with %j is %s, after one attempt', async (status, body, code, retryable) => {
  const { failure, server } = await connectScriptedModel({ status, body })
  expect(await failure()).toMatchObject({ code, retryable })
  expect(server.requests).toHaveLength(1)
})

test.each([
  [401, 'local', /API key in Settings/],
  [401, 'environment', /OPENAI_API_KEY/],
  [403, 'environment', /OPENAI_API_KEY/],
  [404, 'local', /"scripted".*base URL in Settings.*model in Settings/],
  [404, 'environment', /OPENAI_BASE_URL.*BATON_MODEL/],
])('HTTP %i from %s fails at once, and names the provider, its URL and the setting', async (status, name, setting) => {
  const { failure, server } = await connectScriptedModel({ status }, { provider: { name } })
  const error = await failure()
  expect(error.retryable).toBe(false)
  expect(error.message).toContain(`"${name}" (${server.url})`)
  expect(error.message).toMatch(setting)
})

test.each<[Record<string, string>, number | undefined]>([
  [{ 'retry-after': '2' }, 2000],
  [{ 'retry-after': '0' }, 0],
  [{ 'retry-after': 'Tue, 01 Jan 2030 00:00:30 GMT' }, 30_000],
  [{ 'retry-after': 'Mon, 01 Jan 2029 00:00:00 GMT' }, 0],
  [{ 'retry-after': '2', 'retry-after-ms': '1500' }, 1500],
  [{ 'retry-after': '-1' }, undefined],
  [{}, undefined],
])('%j asks for a wait of %s ms', async (headers, retryAfterMs) => {
  vi.setSystemTime('2030-01-01T00:00:00Z')
  onTestFinished(() => void vi.useRealTimers())
  expect(await failure({ status: 503, headers })).toMatchObject({ retryable: true, retryAfterMs })
})

test.each<[string, number, unknown]>([
  ['OpenAI', 400, { error: { message: 'Too long.', code: 'context_length_exceeded' } }],
  ['Anthropic', 400, { error: { message: 'prompt is too long: 213462 tokens > 200000 maximum' } }],
  [
    'Gemini',
    400,
    [{ error: { message: 'The input token count (9) exceeds the maximum number of tokens allowed (8).' } }],
  ],
  [
    'Mistral',
    400,
    { object: 'error', message: 'Prompt contains 9 tokens, too large for model with 8 maximum context length' },
  ],
  ['vLLM', 400, { object: 'error', message: "This model's maximum context length is 4096 tokens." }],
  ['a newer vLLM', 400, { error: { message: 'The prompt (length 9) is longer than the maximum model length of 8.' } }],
  ['llama.cpp', 400, { error: { message: 'request (9 tokens) exceeds the available context size (8 tokens)' } }],
  ['llama.cpp in mid-answer', 500, { error: { message: 'Context size has been exceeded.' } }],
  ['a proxy', 413, '<html><title>413 Request Entity Too Large</title></html>'],
])('an overflow is recognised in the words of %s', async (_, status, body) => {
  expect(await failure({ status, body })).toMatchObject({ code: CONTEXT_OVERFLOW, retryable: false })
})

test.each<[unknown, string, boolean]>([
  [{ error: { message: 'It broke' } }, 'model-server-error', true],
  [{ error: 'It broke' }, 'model-server-error', true],
  [{ error: { code: 429, message: 'It broke' } }, 'model-rate-limit', true],
  [{ error: { type: 'invalid_request_error', message: 'It broke' } }, 'model-refused', false],
  [{ object: 'error', code: 400, message: 'It broke: maximum context length' }, CONTEXT_OVERFLOW, false],
  [{ choices: [{ finish_reason: 'error', error: { message: 'It broke' } }] }, 'model-server-error', true],
])('%j inside a stream fails the call, though a finish follows', async (chunk, code, retryable) => {
  const error = await failure(rawStream(deltaChunk({ content: 'Half' }), chunk, finishChunk()))
  expect(error).toMatchObject({ code, retryable, message: expect.stringContaining(': It broke') })
})

test('an error page is quoted by its title alone', async () => {
  const error = await failure({ status: 502, body: '<html><title>Bad Gateway</title><script>x</script></html>' })
  expect(error.message).toContain('failed (HTTP 502): Bad Gateway. Try again')
})

const apiKey = 'sk-SECRET/"key"+1'

test.each<[string, ScriptedReply]>([
  ['a message', { status: 401, body: { error: { message: `Incorrect key: ${apiKey}` } } }],
  ['an unknown shape', { status: 400, body: { headers: { authorization: `Bearer ${apiKey}` } } }],
  ['a URL', { status: 500, body: `GET /?key=${encodeURIComponent(apiKey)}` }],
  ['the place where a quote is cut', { status: 500, body: `${'x'.repeat(390)}${apiKey}` }],
  ['a stream', rawStream({ error: { message: apiKey } })],
  ['a broken chunk', { raw: `data: ${apiKey}\n\n` }],
  ['a page', { status: 200, body: `<p>${apiKey}</p>` }],
])('a key echoed in %s is nowhere in the error', async (_, reply) => {
  expect(inspect(await failure(reply, { apiKey }), { depth: null })).not.toContain('SECRET')
})

test('a key that cannot be sent is reported without being shown', async () => {
  const { message } = await failure('Hi', { apiKey: 'SECRET\nkey…' })
  expect(message).toContain('API key with a character that cannot be sent')
  expect(message).not.toContain('SECRET')
})
