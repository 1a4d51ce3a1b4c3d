import { LIMITS, textOf, userMessage } from '@baton/spec'
import { expect, onTestFinished, test, vi } from 'vitest'
import { connectScriptedModel } from '../../../testing/connect-scripted-model.ts'
import { listen } from '../../../testing/listen.ts'
import { deltaChunk, finishChunk, rawStream } from '../../../testing/raw-stream.ts'
import type { ScriptedReply } from '../../../testing/scripted-model-server.ts'

const never = new Promise<never>(() => {})
const event = (chunk: unknown) => `data: ${JSON.stringify(chunk)}\n\n`

async function* half(then: () => Promise<unknown>) {
  yield 'Half'
  await then()
}

/** A server that writes these pieces, and leaves the response open. */
async function lingering(...pieces: (string | Uint8Array)[]) {
  const { origin, close } = await listen((_, response) => {
    response.writeHead(200, { 'content-type': 'text/event-stream' })
    for (const piece of pieces) response.write(piece)
  })
  onTestFinished(close)
  return origin
}

test('text is passed on before the answer ends, and any character survives', async () => {
  const text = '👩‍👩‍👧 שלום \u0000 {{ x }}'
  async function* pieces() {
    yield text
    await vi.waitUntil(() => texts.length > 0, { timeout: 10_000 })
    yield '!'
  }
  const { generate, texts, server } = await connectScriptedModel(() => ({ text: pieces() }))
  expect(textOf((await generate({ messages: [userMessage(text)] })).message)).toBe(`${text}!`)
  expect(texts).toEqual([text, '!'])
  expect(server.requests[0]?.lastMessage.content).toBe(text)
})

test.each<[string, () => ScriptedReply]>([
  ['just stops', () => ({ raw: event(deltaChunk({ content: 'Half' })) })],
  ['says [DONE] without a finish', () => rawStream(deltaChunk({ content: 'Half' }))],
  ['stops inside a chunk', () => ({ raw: 'data: {"choices":[{"del' })],
  ['is empty', () => ({ raw: '' })],
  ['loses its connection', () => ({ text: half(() => Promise.reject(new Error('gone'))) })],
])('a stream that %s is a failure to retry', async (_, reply) => {
  const { failure } = await connectScriptedModel(reply)
  expect(await failure()).toMatchObject({ code: 'model-cut-short', retryable: true })
})

test.each<[string, ScriptedReply]>([
  ['a chunk that is not JSON', { raw: `data: {"cho\n\n${event(finishChunk())}` }],
  ['the finish reason "error"', rawStream(deltaChunk({ content: 'Half' }), finishChunk('error'))],
])('%s is a failure to retry', async (_, reply) => {
  expect((await (await connectScriptedModel(reply)).failure()).retryable).toBe(true)
})

test.each<[string, () => ScriptedReply | Promise<never>]>([
  ['before its headers', () => never],
  ['in mid-answer', () => ({ text: half(() => never) })],
])('a server that stalls %s times out', async (_, script) => {
  const { failure } = await connectScriptedModel(script, { silenceMs: 100 })
  expect(await failure()).toMatchObject({ code: 'model-timeout', retryable: true })
})

test('an answer counts once it is finished, even if the connection lingers', async () => {
  const baseUrl = await lingering(': waiting\r\n\r\n', event(deltaChunk({ content: 'Whole' })), event(finishChunk()))
  const { generate } = await connectScriptedModel('unused', { provider: { baseUrl } })
  expect(textOf((await generate()).message)).toBe('Whole')
})

test.each<[string, () => ScriptedReply | Promise<never>]>([
  ['before the headers', () => never],
  ['in mid-answer', () => ({ text: half(() => never) })],
])('a cancel %s hangs up, and rejects with its own reason', async (when, script) => {
  const { generate, server, texts } = await connectScriptedModel(script)
  const controller = new AbortController()
  const response = generate({}, controller.signal)
  await vi.waitUntil(() => (when === 'in mid-answer' ? texts : server.requests).length > 0, { timeout: 10_000 })
  controller.abort(new Error('Cancelled'))
  await expect(response).rejects.toBe(controller.signal.reason)
  await server.requests[0]?.aborted
})

test('an answer without end is stopped at the limit', async () => {
  async function* endless() {
    for (;;) yield await new Promise<string>((resolve) => setImmediate(resolve, 'x'.repeat(20_000)))
  }
  const { failure, server } = await connectScriptedModel(() => ({ text: endless() }))
  expect(await failure()).toMatchObject({ code: 'model-runaway', retryable: false })
  await server.requests[0]?.aborted
})

test('so is a single chunk without end', async () => {
  const baseUrl = await lingering('data: ', 'x'.repeat(LIMITS.toolResultBytes))
  const { failure } = await connectScriptedModel('unused', { provider: { baseUrl } })
  expect((await failure()).code).toBe('model-runaway')
})

test('the limit is on the answer, not on the chunks around it', async () => {
  const chunk = { ...deltaChunk({ content: 'x' }), padding: ' '.repeat(20_000) }
  const { generate } = await connectScriptedModel(rawStream(...Array(300).fill(chunk), finishChunk()))
  expect(textOf((await generate()).message)).toHaveLength(300)
})

test('a whole completion is accepted in place of a stream', async () => {
  const call = { function: { name: 'f', arguments: '' } }
  const message = { content: 'Hi', tool_calls: [call, call] }
  const body = { choices: [{ message }], usage: { prompt_tokens: 3, completion_tokens: 1 } }
  const { generate, texts } = await connectScriptedModel({ status: 200, body })
  expect(await generate()).toMatchObject({
    message: { parts: [{ text: 'Hi' }, { name: 'f' }, { name: 'f' }] },
    usage: { inputTokens: 3, outputTokens: 1 },
  })
  expect(texts).toEqual(['Hi'])
})

test('a stream is read under the wrong content type', async () => {
  const body = rawStream(deltaChunk({ content: 'Hi' }), finishChunk()).raw
  expect(textOf((await (await connectScriptedModel({ status: 200, body })).generate()).message)).toBe('Hi')
})

test.each([
  ['<!doctype html><title>Sign in</title>', /a web page.*base URL/],
  [{ status: 'ok' }, /something else.*base URL/],
  [{ error: { code: 404, message: 'No such model' } }, /No such model/],
])('HTTP 200 with %j is explained', async (body, message) => {
  const { failure } = await connectScriptedModel({ status: 200, body })
  expect(await failure()).toMatchObject({ retryable: false, message: expect.stringMatching(message) })
})

test('a dead URL names the provider, the URL and the setting', async () => {
  const { failure, server } = await connectScriptedModel('Hi', { provider: { name: 'environment' } })
  await server.close()
  expect((await failure()).message).toBe(
    `The provider "environment" (${server.url}) could not be reached: nothing is listening at that address. Check that the server is running, and check OPENAI_BASE_URL.`,
  )
})

test('https to a plain server is not retried', async () => {
  const baseUrl = (await lingering()).replace('http:', 'https:')
  const { failure } = await connectScriptedModel('unused', { provider: { baseUrl } })
  expect(await failure()).toMatchObject({ retryable: false, message: expect.stringContaining('does not speak https') })
})

test.each(['403 未授权', '999 Denied'])('the status line "%s" is a failure of the model', async (line) => {
  const { origin, close } = await listen(({ socket }) => socket.end(`HTTP/1.1 ${line}\r\ncontent-length: 0\r\n\r\n`))
  onTestFinished(close)
  const { failure } = await connectScriptedModel('unused', { provider: { baseUrl: origin } })
  expect((await failure()).message).toContain(`HTTP ${line.slice(0, 3)}`)
})
